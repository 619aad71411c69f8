import{a as o,b as r,c as m}from"./chunk-TMUHJZ6C.js";import"./chunk-S42LUB2Z.js";export{o as DEALS,r as split,m as startLesson};
