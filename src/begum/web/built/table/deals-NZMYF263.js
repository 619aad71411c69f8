import{a as o,b as r,c as m}from"./chunk-AWIPXUPF.js";import"./chunk-TOAV4TMF.js";export{o as DEALS,r as split,m as startLesson};
