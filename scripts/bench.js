// The benchmarks run bundled, as the product does: tsx names every closure as it is made, which slows our side alone.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const keepOwnAddress = {
  name: "keep-own-address",
  setup(bundle) {
    bundle.onLoad({ filter: /[\\/](bench|test)[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path).href)),
      loader: "ts",
    }));
  },
};

await build({
  entryPoints: ["bench/run.ts"],
  outfile: ".cache/bench.mjs",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  logLevel: "warning",
  plugins: [keepOwnAddress],
});
await import(pathToFileURL(".cache/bench.mjs").href);
