import{a as o,b as r,c as m}from"./chunk-66VOKQHI.js";import"./chunk-JVWLWFPZ.js";export{o as DEALS,r as split,m as startLesson};
