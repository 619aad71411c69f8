import{a as o,b as r,c as m}from"./chunk-GLOE2KLZ.js";import"./chunk-RGTW5XKO.js";export{o as DEALS,r as split,m as startLesson};
