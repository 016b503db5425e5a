// Adds each packed font to a WebAssembly file, as a custom section under the name of its file.
//
// Usage: node add_faces.js INPUT OUTPUT FONT...

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { argv } from "node:process";

import binaryen from "binaryen";

const [input = "", output = "", ...fonts] = argv.slice(2);
const HEADER_SIZE = 8;

// Sections may simply be appended, so they are taken from a module that has nothing else.
const sections = new binaryen.Module();
for (const font of fonts) sections.addCustomSection(basename(font), readFileSync(font));
writeFileSync(
  output,
  Buffer.concat([readFileSync(input), sections.emitBinary().subarray(HEADER_SIZE)]),
);
