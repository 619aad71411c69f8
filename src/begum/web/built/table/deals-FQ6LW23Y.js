import{a as o,b as r,c as m}from"./chunk-ENWWPFAK.js";import"./chunk-LHFY4RWO.js";export{o as DEALS,r as split,m as startLesson};
