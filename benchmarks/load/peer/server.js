// The peer's server: `node server.js PORT [STORE]`. The store is a postgresql:// URL, or a folder
// for boardgame.io's flat files. With none, games are kept in memory, which is its default.

const { PostgresStore } = require("bgio-postgres");
const { FlatFile, Server } = require("boardgame.io/server");
const { Hearts } = require("./hearts.js");

const [port, store] = process.argv.slice(2);

function openStore() {
  if (!store) return undefined;
  if (store.startsWith("postgresql://")) return new PostgresStore(store, { logging: false });
  return new FlatFile({ dir: store });
}

const { app, run } = Server({ games: [Hearts], origins: false, db: openStore() });

// `run` takes only a port, and would listen on every address.
const listen = app.listen.bind(app);
app.listen = (port, ready) => listen({ port, host: "127.0.0.1", backlog: 4096 }, ready);

run(Number(port), () => console.log("ready"));
