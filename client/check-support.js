// Fails if the bundle in the folder given uses what one of our oldest browsers lacks, going by
// MDN's data. Syntax is esbuild's job (bundle.js); this checks the names in styles and scripts.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";
import { OLDEST, OPTIONAL } from "./browsers.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Each feature below `node`, at any depth, with its name. */
function descendants(node) {
  return Object.entries(node)
    .filter(([name]) => name !== "__compat")
    .flatMap((entry) => [entry, ...descendants(entry[1])]);
}

function byName(entries) {
  const groups = new Map();
  for (const [name, feature] of entries) groups.set(name, [...(groups.get(name) ?? []), feature]);
  return groups;
}

const CSS_TYPES = byName(descendants(css.types));
const MEMBERS = byName(descendants({ ...api, ...javascript.builtins }));
const GLOBALS = new Map(Object.entries({ ...api.Window, ...api, ...javascript.builtins }));
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window" };

/** @param {string[]} prefixes Those under which the feature is also written. */
function works(feature, browser, prefixes) {
  const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
  const ways = [feature.__compat?.support[browser] ?? { version_added: "0" }].flat();
  // Partial support will do, unless the whole is to be had under a prefix, as with `mask`.
  const needsWhole = ways.some((way) => way.prefix && !way.version_removed);
  return ways
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .filter(({ partial_implementation }) => !(partial_implementation && needsWhole))
    .filter(({ prefix }) => !prefix || prefixes.includes(prefix))
    .some(({ version_added }) => version(version_added) <= OLDEST[browser]);
}

/** Calls `use` with each name in a stylesheet and the features that it may mean. */
function readStyles(text, use) {
  const media = css["at-rules"].media;
  walk(parseStyles(text, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule" && name === "supports") return this.skip;
    if (type === "Atrule") use(`@${name}`, [css["at-rules"][name]]);
    if (type === "Feature") use(`@media (${name})`, [media[name]]);
    if (type === "FeatureRange" && node.kind === "media") use("@media (<)", [media.range_syntax]);
    if (type === "Condition" && node.kind === "media" && node.children.some(isOr)) {
      use("@media or", [media.or_syntax]);
    }
    if (type.startsWith("Pseudo")) use(`:${name}`, [css.selectors[name]]);
    if (type === "Function") use(`${name}()`, CSS_TYPES.get(name));
    if (type === "Dimension") use(`the unit ${node.unit}`, [css.types.length[node.unit]]);
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      use(`${property}: ${name}`, [css.properties[property]?.[name]], prefixesOf(this, property));
    }
    if (type === "Declaration" && this.rule) {
      const { property } = node;
      // With an earlier value in the same rule, a browser that refuses this one has a fallback.
      const first = this.block.children.toArray().find((each) => each.property === property);
      if (first !== node) return this.skip;
      use(property, [css.properties[property]], prefixesOf(this, property));
    }
  });
}

function isOr({ type, name }) {
  return type === "Identifier" && name === "or";
}

function prefixesOf({ block }, property) {
  const isWritten = (prefix) => block?.children.some((each) => each.property === prefix + property);
  return ["-webkit-", "-moz-"].filter(isWritten);
}

/**
 * Calls `use` with each global, member of a global, and method that a script names.
 * What a method is called on is not known, so it passes if any method of its name is old enough.
 */
function readScript(text, use) {
  const tree = parseScript(text, { ecmaVersion: "latest", sourceType: "module" });
  full(tree, (node) => {
    // After minifying, our own variables have names of one or two letters.
    if (node.type === "Identifier" && node.name.length > 2) {
      use(node.name, [GLOBALS.get(node.name)]);
    }
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, { name }] = [node.object.name, node.property];
      const members = membersOf(owner);
      use(`${owner}.${name}`, [members?.[`${name}_static`] ?? members?.[name]]);
    }
    if (node.type === "CallExpression" && node.callee.property && !node.callee.computed) {
      const [owner, { name }] = [node.callee.object.name, node.callee.property];
      if (!membersOf(owner) && !ownNames.has(name)) use(`.${name}()`, MEMBERS.get(name));
    }
  });
}

function membersOf(global) {
  return GLOBALS.get(INSTANCES[global] ?? global);
}

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true })
  .filter((file) => /\.(css|js)$/.test(file))
  .map((file) => [file, readFileSync(join(folder, file), "utf8")]);

/** The keys of our own objects, which may happen to be the names of a browser's methods too. */
const ownNames = new Set();
for (const [, text] of files.filter(([file]) => file.endsWith(".js"))) {
  const tree = parseScript(text, { ecmaVersion: "latest", sourceType: "module" });
  full(tree, ({ key }) => key && ownNames.add(key.name));
}

const faults = new Map();
for (const [file, text] of files) {
  (file.endsWith(".css") ? readStyles : readScript)(
    text,
    (name, candidates = [], prefixes = []) => {
      const features = candidates.filter(Boolean);
      const isOptional = OPTIONAL.some((each) => name === each || name.startsWith(`${each}: `));
      if (features.length === 0 || isOptional) return;
      const lacking = Object.keys(OLDEST)
        .filter((browser) => !features.some((feature) => works(feature, browser, prefixes)))
        .map((browser) => `${browser} ${OLDEST[browser]}`);
      if (lacking.length) faults.set(name, `${file}: ${name} is not in ${lacking.join(", ")}`);
    },
  );
}
if (faults.size) {
  console.error([...faults.values()].join("\n"));
  console.error("Do without it, give it a fallback, or list it as optional in client/browsers.js.");
  process.exitCode = 1;
}
