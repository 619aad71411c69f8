import{a as o,b as r,c as m}from"./chunk-7IS4BP7P.js";import"./chunk-F22I3NSS.js";export{o as DEALS,r as split,m as startLesson};
