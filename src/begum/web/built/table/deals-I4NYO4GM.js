import{a as o,b as r,c as m}from"./chunk-MF75HQ6H.js";import"./chunk-PUXF6R5S.js";export{o as DEALS,r as split,m as startLesson};
