import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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
  // Not before: Vite fills in each page's list of files to preload last of all.
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /^assets\/.*\.(?:js|css)$/.test(name))) {
      writeFileSync(`${dir}/${name}.gz`, gzipSync(readFileSync(`${dir}/${name}`)));
    }
  },
};

/** Writes the service worker, with the list of files that it keeps. Any change in them makes it a new one. */
const offline: Plugin = {
  name: "offline",
  enforce: "post",
  generateBundle(_, bundle) {
    const here = (path: string): URL => new URL(path, import.meta.url);
    const files = [...Object.keys(bundle), ...readdirSync(here("public"))].sort();
    const page = bundle["index.html"];
    const version = createHash("sha256")
      .update(`${files} ${page?.type === "asset" && page.source}`)
      .digest("hex");
    const source = `const BUILD = ${JSON.stringify({ version, files })};\n${readFileSync(here("offline.js"), "utf8")}`;
    this.emitFile({ type: "asset", fileName: "offline.js", source });
  },
};

export default defineConfig({
  root: import.meta.dirname,
  // Every address is relative, so that one build works from any folder of any site.
  base: "./",
  logLevel: "warn",
  plugins: [policyInPage, gzipped, offline],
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
