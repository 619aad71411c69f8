import{a as o,b as r,c as m}from"./chunk-REFOHJVO.js";import"./chunk-3AHKA4GJ.js";export{o as DEALS,r as split,m as startLesson};
