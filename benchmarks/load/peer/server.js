// The peer's server, with boardgame.io's default store, which is in memory.

const { Server } = require("boardgame.io/server");
const { Hearts } = require("./hearts.js");

const { app, run } = Server({ games: [Hearts], origins: false });

// `run` takes only a port, and would listen on every address.
const listen = app.listen.bind(app);
app.listen = (port, ready) => listen({ port, host: "127.0.0.1", backlog: 4096 }, ready);

run(Number(process.argv[2]), () => console.log("ready"));
