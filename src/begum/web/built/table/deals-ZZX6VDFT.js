import{a as o,b as r,c as m}from"./chunk-473NSIWU.js";import"./chunk-TMIZU4G7.js";export{o as DEALS,r as split,m as startLesson};
