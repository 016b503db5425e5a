import { fileURLToPath } from "node:url";

const built = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default {
  // Relative addresses, so that the site works in any folder of any host.
  base: "./",
  logLevel: "warn",
  resolve: { alias: { wordgames: built("js/package/whole/index.js") } },
  worker: { format: "es" },
  build: { outDir: built("web"), emptyOutDir: true },
};
