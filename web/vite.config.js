import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const hashOf = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");

/** The preview of Word Guess is a page to play, so the policy must allow its one script and style. */
const allowGuessPage = {
  name: "allow-guess-page",
  async transformIndexHtml(/** @type {string} */ html) {
    const wordgames = await import(
      new URL("../build/js/package/play/index.js", import.meta.url).href
    );
    await wordgames.load();
    const page = new wordgames.Dictionary(["word"]).toHtml();
    const allowing = (/** @type {string} */ tag) =>
      `'sha256-${hashOf(page.split(`<${tag}>`)[1].split(`</${tag}>`)[0])}'`;
    return html
      .replace("GUESS_SCRIPT", allowing("script"))
      .replace("GUESS_STYLE", allowing("style"));
  },
};

/** Tells the service worker which files the site has. The name of each holds a hash of it. */
const listFilesForOffline = {
  name: "list-files-for-offline",
  writeBundle() {
    const files = readdirSync(here("../build/web/assets")).map((name) => `assets/${name}`);
    const version = hashOf(files + readFileSync(here("../build/web/index.html"), "utf8"));
    const worker = here("../build/web/offline.js");
    const site = `const SITE = ${JSON.stringify({ files, version })};\n`;
    writeFileSync(worker, site + readFileSync(worker, "utf8"));
  },
};

export default {
  // Relative addresses, so that the site works in any folder of any host.
  base: "./",
  logLevel: "warn",
  plugins: [allowGuessPage, listFilesForOffline],
  resolve: { alias: { wordgames: here("../build/js/faceless/index.js") } },
  worker: { format: "es" },
  build: {
    outDir: here("../build/web"),
    emptyOutDir: true,
    rollupOptions: {
      input: { index: here("index.html"), offline: here("src/offline.ts") },
      output: {
        // A service worker must keep its name, and stand in the folder that it serves.
        entryFileNames: (/** @type {{name: string}} */ { name }) =>
          name === "offline" ? "offline.js" : "assets/[name]-[hash].js",
      },
    },
  },
};
