import{a as o,b as r,c as m}from"./chunk-65YESUK6.js";import"./chunk-WLSIEWUJ.js";export{o as DEALS,r as split,m as startLesson};
