import{a as o,b as r,c as m}from"./chunk-TBZICQUY.js";import"./chunk-B374A4IP.js";export{o as DEALS,r as split,m as startLesson};
