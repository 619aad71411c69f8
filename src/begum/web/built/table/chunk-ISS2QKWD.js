function i({rules:e,seats:r,seat:m}){return{rules:e,bots:r.filter((t,f)=>f!==m).map(({bot:t})=>t??"medium")}}export{i as a};
