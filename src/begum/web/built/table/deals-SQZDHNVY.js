import{a as o,b as r,c as m}from"./chunk-APJXKALO.js";import"./chunk-2HHEYIFN.js";export{o as DEALS,r as split,m as startLesson};
