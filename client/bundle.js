// Bundles the client into the folder given, for the server to serve as it is.
// Each features/*/NAME.page.js, with NAME.page.css beside it, is the page that templates call NAME.

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { OLDEST } from "./browsers.js";

const outdir = resolve(process.argv[2]);
const client = import.meta.dirname;
const OPTIONS = {
  absWorkingDir: client,
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: [
    `chrome${OLDEST.chrome}`,
    `firefox${OLDEST.firefox}`,
    `safari${OLDEST.safari}`,
    `ios${OLDEST.safari_ios}`,
  ],
  // esbuild cannot rewrite such a pattern, and would only put off the error until it runs.
  logOverride: { "unsupported-regexp": "error" },
  // All our browsers have \p{…}. esbuild counts only those with the newest Unicode.
  supported: { "regexp-unicode-property-escapes": true },
  // Styles name the art as the server lays it out, beside the bundle.
  external: ["art/*"],
  logLevel: "warning",
};

/**
 * esbuild makes a chunk for each set of `import()`s that share code, which would cut a page's
 * start into many requests. With every late part importing the whole page, it stays one chunk.
 */
function startInOneChunk(page) {
  return {
    name: "start-in-one-chunk",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return null;
        const part = relative(client, resolve(resolveDir, path)).replaceAll("\\", "/");
        return { namespace: "late", path: part };
      });
      onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
        contents: `import "./${page}"; export * from "./${path}";`,
        resolveDir: client,
      }));
    },
  };
}

/** Returns the page's name, the files that it starts with, and those of each `import()`. */
async function bundlePage(page) {
  const name = basename(page, ".page.js");
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: [page, page.replace(/js$/, "css")],
    entryNames: name,
    // Hashed, so that a page from before an upgrade cannot load a part of another build.
    chunkNames: `${name}/[name]-[hash]`,
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [startInOneChunk(page)],
  });
  const outputs = Object.entries(metafile.outputs);
  const served = (path) => relative(outdir, resolve(client, path)).replaceAll("\\", "/");
  const script = served(outputs.find(([, { inputs }]) => page in inputs)[0]);
  // The entry of a page with late parts does nothing but import that chunk.
  if (script !== `${name}.js`) rmSync(join(outdir, `${name}.js`));
  const late = {};
  for (const [path, { entryPoint, imports }] of outputs) {
    if (!entryPoint?.startsWith("late:")) continue;
    const needed = imports.filter(({ kind }) => kind === "import-statement");
    const files = [path, ...needed.map((each) => each.path)].map(served);
    late[entryPoint.replace("late:", "")] = files.filter((file) => file !== script);
  }
  const sources = Object.keys(metafile.inputs).filter((path) => /^[^:]+\.js$/.test(path));
  return [name, { script, styles: `${name}.css`, late, sources }];
}

/** Leaves each page the sources that a first visit does not need, whose texts are sent apart. */
function withOwnSources(pages) {
  const first = new Set([...pages.front.sources, ...pages.table.sources]);
  return Object.fromEntries(
    Object.entries(pages).map(([name, { sources, ...files }]) => [
      name,
      { ...files, own: sources.filter((path) => !first.has(path)).sort() },
    ]),
  );
}

rmSync(outdir, { recursive: true, force: true });
const pages = readdirSync(client, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".page.js"))
  .sort();
const bundled = withOwnSources(Object.fromEntries(await Promise.all(pages.map(bundlePage))));
if (Object.keys(bundled).length < pages.length) throw new Error("Two pages have the same name.");
await build({
  ...OPTIONS,
  entryPoints: ["lib/appearance.js", "features/site/service-worker.js"],
  entryNames: "[name]",
});
await build({ ...OPTIONS, entryPoints: { engine: "engine/worker.js" } });
writeFileSync(join(outdir, "pages.json"), `${JSON.stringify(bundled, null, 2)}\n`);
