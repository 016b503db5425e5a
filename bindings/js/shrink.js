// Makes a WebAssembly file smaller: drops each export that the package does not call, with all that
// only it needs.
//
// Usage: node shrink.js INPUT OUTPUT

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

import binaryen from "binaryen";

const [input = "", output = ""] = argv.slice(2);
const declarations = readFileSync(new URL("src/abi.ts", import.meta.url), "utf8");

/** @param {string} name */
function isCalled(name) {
  const isPlumbing = /^(memory$|host_|wordgames_last_)/.test(name);
  return isPlumbing || declarations.includes(`"${name}"`);
}

const bytes = readFileSync(input);
const module = binaryen.readBinary(bytes);
// What Rust assumes of every browser, and vectors, in which the engine scores places.
const { Features } = binaryen;
const assumed = Features.BulkMemory | Features.BulkMemoryOpt | Features.MutableGlobals;
module.setFeatures(assumed | Features.NontrappingFPToInt | Features.SignExt | Features.SIMD128);
for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(bytes))) {
  if (!isCalled(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);
writeFileSync(output, module.emitBinary());
