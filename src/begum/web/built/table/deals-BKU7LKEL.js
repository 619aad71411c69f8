import{a as o,b as r,c as m}from"./chunk-A2KSLOVB.js";import"./chunk-LFB7L4XK.js";export{o as DEALS,r as split,m as startLesson};
