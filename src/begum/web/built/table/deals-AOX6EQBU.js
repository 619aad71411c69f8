import{a as o,b as r,c as m}from"./chunk-HEFJQXFW.js";import"./chunk-75XNR5YK.js";export{o as DEALS,r as split,m as startLesson};
