import{a as o,b as r,c as m}from"./chunk-BLLVRJDG.js";import"./chunk-QW2VWFLB.js";export{o as DEALS,r as split,m as startLesson};
