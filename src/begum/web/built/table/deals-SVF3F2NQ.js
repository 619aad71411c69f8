import{a as o,b as r,c as m}from"./chunk-RC2ZHKW3.js";import"./chunk-YJAFRP2A.js";export{o as DEALS,r as split,m as startLesson};
