// Minifies the scripts and the style sheet, collects the fonts, and draws the icons.
// Usage: node bundle.mjs FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const outdir = process.argv[2];
const options = { outdir, entryNames: "[name]", minify: true, charset: "utf8" };
const bundle = { ...options, bundle: true, target: ["chrome112", "firefox113", "safari16.4"] };

await build({ ...bundle, entryPoints: ["js/sw.js", "style.css"], loader: { ".woff2": "file" } });
await build({ ...bundle, entryPoints: ["js/boot.js"], banner: { js: "if(window.rondaCanRun)" } });
await build({ ...options, entryPoints: ["js/guard.js"], target: "es5" });

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const size of [192, 512]) {
  const icon = new Resvg(readFileSync("assets/icon.svg"), { fitTo: { mode: "width", value: size } });
  writeFileSync(`${outdir}/icon-${size}.png`, icon.render().asPng());
}
