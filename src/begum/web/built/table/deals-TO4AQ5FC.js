import{a as o,b as r,c as m}from"./chunk-WWQ4LNTE.js";import"./chunk-CEQUT7FA.js";export{o as DEALS,r as split,m as startLesson};
