import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { PAGE_POLICY } from "../src/server/policy.ts";

/** Otherwise zod tries to compile its checks, which the policy forbids and the browser reports. */
const output = { banner: "globalThis.__zod_globalConfig ??= { jitless: true };" };

/** A plain web space sends no headers of ours, so the page carries its own policy. */
const policyInPage: Plugin = {
  name: "policy-in-page",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<meta name", `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />\n    $&`),
};

/** The server sends these in place of the originals, and never has to compress anything. */
const gzipped: Plugin = {
  name: "gzipped",
  enforce: "post",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => /^assets\/.*\.(?:js|css)$/.test(fileName))) {
      const source = gzipSync(file.type === "chunk" ? file.code : file.source);
      this.emitFile({ type: "asset", fileName: `${file.fileName}.gz`, source });
    }
  },
};

export default defineConfig({
  root: import.meta.dirname,
  // Every address is relative, so that one build works from any folder of any site.
  base: "./",
  logLevel: "warn",
  plugins: [policyInPage, gzipped],
  worker: { format: "es", rolldownOptions: { output } },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { output, checks: { pluginTimings: false, moduleLevelDirective: false } },
  },
});
