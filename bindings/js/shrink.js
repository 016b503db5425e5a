// Makes a WebAssembly file smaller: drops each export that the package does not call, with all that
// only it needs, and optimises the rest.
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

/**
 * A dependency leaves notes there for a tool that we do not use.
 * @param {Uint8Array} wasm
 */
function withoutCustomSections(wasm) {
  const HEADER = 8;
  const CUSTOM = 0;
  const kept = [wasm.subarray(0, HEADER)];
  for (let start = HEADER; start < wasm.length;) {
    // A section is its kind, its size in groups of seven bits, and its content.
    let end = start + 1;
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = wasm[end++] ?? 0;
      size += (byte & 0x7f) * 2 ** shift;
    }
    if (wasm[start] !== CUSTOM) kept.push(wasm.subarray(start, end + size));
    start = end + size;
  }
  return Buffer.concat(kept);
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
writeFileSync(output, withoutCustomSections(module.emitBinary()));
