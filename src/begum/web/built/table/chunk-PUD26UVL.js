import{l as n}from"./chunk-FP7JFIK2.js";function p(t){return[n("1st"),n("2nd"),n("3rd"),n("4th"),n("5th")][t-1]}function f(t){return t<0?`−${-t}`:`+${t}`}export{p as a,f as b};
