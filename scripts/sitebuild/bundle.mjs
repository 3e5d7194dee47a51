// Minifies the scripts and the style sheet, collects the fonts, and draws the pictures.
// Usage: node bundle.mjs FOLDER TRIMMED_PYODIDE, with {sources, colours} as JSON on standard input

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { styles } from "./styles.mjs";

// Optimising the WebAssembly would cost so short a run more than it saves.
setFlagsFromString("--liftoff-only");

// esbuild has already named the file and the line, which Node's own report would bury.
process.on("uncaughtException", (error) => {
  if (!error.errors) console.error(error);
  process.exit(1);
});

const [outdir, trimmed] = process.argv.slice(2);
const { sources, colours } = await json(process.stdin);
const { browserslist } = JSON.parse(readFileSync("package.json"));
const target = browserslist.map((browser) => browser.replace(" >= ", "").replace("_saf", "").toLowerCase());
// A browser would skip the broken part of a style sheet in silence.
const logOverride = { "css-syntax-error": "error", "js-comment-in-css": "error" };
const options = { outdir, entryNames: "[name]", minify: true, charset: "utf8", logLevel: "error", logOverride };
const bundle = { ...options, bundle: true, target };
const oldest = browserslist.slice(0, 3).join(", ").replaceAll(">= ", "");

const uiFiles = sources.filter((path) => path.startsWith("py/ui/"));

await build({ ...bundle, ...styles(uiFiles) });
await build({ ...bundle, entryPoints: ["js/sw.js"] });
await build({ ...bundle, entryPoints: ["js/boot.js"], banner: { js: "if(window.rondaCanRun)" } });
await build({ ...options, entryPoints: ["js/guard.js"], target: "es5", define: { OLDEST_BROWSERS: JSON.stringify(oldest) } });
await build({
  ...bundle,
  entryPoints: { runtime: "js/pyodide.js" },
  globalName: "rondaRuntime",
  banner: { js: '"use strict";' },
  inject: ["js/in-memory.js"],
  // A bare `eval`, which the game never reaches, would keep every name around it from being shortened.
  define: { "import.meta.url": "location.href", eval: "globalThis.eval" },
  // All but the first of these are needed only under Node.
  alias: { "trimmed-pyodide": `${trimmed}/pyodide.asm.mjs`, "stream/web": "data:text/javascript," },
  external: ["node:*", "ws"],
});

const inOutdir = readdirSync(outdir).map((name) => `${outdir}/${name}`);
const fonts = inOutdir.filter((path) => path.endsWith(".woff2"));

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const deck = readFileSync("py/ui/shell/deck.svg", "utf8");
const coloured = (path) => readFileSync(path, "utf8").replace(/var\(--([\w-]+)\)/g, (_, name) => colours[name]);
function draw(source, width, name, settings) {
  const font = { fontBuffers: fonts.map((path) => readFileSync(path)) };
  const withDeck = coloured(source).replace("<defs>", `<defs>${deck}`);
  const picture = new Resvg(withDeck, { fitTo: { mode: "width", value: width }, font, ...settings });
  writeFileSync(`${outdir}/${name}`, picture.render().asPng());
}
draw("assets/icon.svg", 192, "icon-192.png");
// Phones scale this one down, which smooths it. Hard edges halve its bytes.
draw("assets/icon.svg", 512, "icon-512.png", { shapeRendering: 1 });
draw("assets/preview.svg", 1200, "preview.png");
writeFileSync(`${outdir}/favicon.svg`, coloured("assets/favicon.svg"));

// The fonts keep ASCII, the no-break space, and the other letters that the page's sources have.
const worded = ["scripts/sitebuild/page.html", `${outdir}/style.css`, ...uiFiles.filter((path) => /\.(json|py|html)$/.test(path))];
const texts = worded.map((path) => readFileSync(path));
const letters = [...new Set(String.fromCharCode(...Array(127).keys(), 0xa0) + texts.join(""))].join("");
for (const path of fonts) {
  writeFileSync(path, await subsetFont(readFileSync(path), letters, { targetFormat: "woff2", noHinting: true }));
}
