import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";

const ALL_TYPES = ".cache/types";
rmSync("dist/library", { recursive: true, force: true });

const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--rootDir", "."];
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...emit, "--outDir", ALL_TYPES], {
  stdio: "inherit",
});

// Only the declarations that the library's own lead to are shipped.
const needed = new Set(["library/index.d.ts"]);
for (const file of needed) {
  cpSync(`${ALL_TYPES}/src/${file}`, `dist/library/types/${file}`);
  for (const [, path] of readFileSync(`${ALL_TYPES}/src/${file}`, "utf8").matchAll(/"(\.[^"]*)\.ts"/g)) {
    needed.add(posix.join(posix.dirname(file), `${path}.d.ts`));
  }
}

await build({
  entryPoints: ["src/library/index.ts"],
  outfile: "dist/library/index.js",
  bundle: true,
  packages: "external",
  format: "esm",
  target: "es2023",
  logLevel: "warning",
});
