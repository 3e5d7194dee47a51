// How esbuild joins the style sheets. py/ui/styles.css gives the shell's their layers.

import { readFileSync } from "node:fs";

const ENTRY = "py/ui/styles.css";
const CONDITION = /@custom-media (--[\w-]+) ([^;]+);/g;

/** No browser has `@custom-media` yet, so each name is replaced by its condition. */
function namedConditions(entry) {
  const named = Object.fromEntries([...entry.matchAll(CONDITION)].map(([, name, query]) => [name, query]));
  const spelt = (query) => query.replace(/\((--[\w-]+)\)/g, (unknown, name) => named[name] ?? unknown);
  const load = ({ path }) => ({
    contents: readFileSync(path, "utf8").replace(CONDITION, "").replace(/@media[^{]+/g, spelt),
    loader: "css",
  });
  return { name: "named-conditions", setup: (build) => build.onLoad({ filter: /\.css$/ }, load) };
}

/** esbuild's options, given the paths of the sources. A sheet that the entry does not name is a feature's. */
export function styles(sources) {
  const entry = readFileSync(ENTRY, "utf8");
  const isUnnamed = (path) => path !== ENTRY && !entry.includes(`"${path.replace("py/ui/", "./")}"`);
  const others = sources.filter((path) => /^py\/ui\/.*\.css$/.test(path) && isUnnamed(path));
  const imports = ['"./style.css"', `"./${ENTRY}"`, ...others.map((path) => `"./${path}" layer(features)`)];
  return {
    stdin: { contents: imports.map((each) => `@import ${each};`).join("\n"), loader: "css", resolveDir: "." },
    entryNames: "style",
    loader: { ".woff2": "file" },
    external: ["picture:*"],
    plugins: [namedConditions(entry)],
  };
}
