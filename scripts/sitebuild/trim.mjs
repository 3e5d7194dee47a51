// Takes out of Pyodide the exports that only packages with C code use, since the game loads none.
// Linking them costs every visit time, and the code that they alone reach costs the first one bytes.
// Usage: node trim.mjs FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const folder = process.argv[2];
const stock = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);

function expect(holds, what) {
  if (!holds) throw new Error(`Pyodide's insides have changed: expected ${what}`);
}

// Emscripten declares a variable for each export, and then fills them all in one function.
const LINKING = /var [\w$,]+;function assignWasmExports\(wasmExports\)\{([^{}]+)\}/;
const LINK = /^([\w$]+)=(?:[\w$]+=|Module\["[\w$]+"\]=)*wasmExports\["([^"]+)"\](?:\.value>>>0)?$/;

const runtime = stock("pyodide.asm.mjs", "utf8");
const [linking, body] = runtime.match(LINKING) ?? [];
expect(linking, "assignWasmExports, after its variables");
const rest = runtime.replace(linking, "") + stock("pyodide.mjs", "utf8");
const words = new Set(rest.match(/[\w$]+/g));

const needed = new Set([...rest.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g)].map(([, name]) => name));
// Emscripten looks this one up among the symbols of the whole program.
needed.add("__main_argc_argv").add("main");
const variables = [];
const links = body.split(";").filter((link) => {
  const name = link.match(LINK)?.[2];
  expect(name, `one export's assignment, not ${link}`);
  const named = link.match(/[\w$]+(?==)/g);
  if (!named.some((variable) => words.has(variable))) return false;
  variables.push(...named);
  return needed.add(name);
});

const wasm = stock("pyodide.asm.wasm");
const compiled = new WebAssembly.Module(wasm);
// The module asks for some addresses by name, and its own exports may be what supplies them.
for (const { name } of WebAssembly.Module.imports(compiled)) needed.add(name);
const unused = WebAssembly.Module.exports(compiled).filter(({ name, kind }) => !needed.has(name) && kind !== "tag");
expect(unused.length > 8000, `over 8000 unused exports, not ${unused.length}`);

const { Features } = binaryen;
const module = binaryen.readBinary(wasm);
// No more than Pyodide has, or binaryen could write what the oldest browsers cannot read.
module.setFeatures(
  Features.MutableGlobals | Features.NontrappingFPToInt | Features.BulkMemory | Features.BulkMemoryOpt |
    Features.SignExt | Features.ExceptionHandling | Features.ReferenceTypes | Features.Multivalue,
);
for (const { name } of unused) module.removeExport(name);
module.runPasses(["remove-unused-module-elements", "reorder-functions"]);
expect(module.validate(), "a valid module");

const relinking = `var ${variables};function assignWasmExports(wasmExports){${links.join(";")}}`;
writeFileSync(`${folder}/pyodide.asm.mjs`, runtime.replace(linking, () => relinking));
writeFileSync(`${folder}/pyodide.asm.wasm`, module.emitBinary());
