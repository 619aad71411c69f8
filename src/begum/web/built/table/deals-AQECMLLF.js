import{a as o,b as r,c as m}from"./chunk-U4U44QDJ.js";import"./chunk-GTNQ7IKS.js";export{o as DEALS,r as split,m as startLesson};
