import { chmodSync } from "node:fs";
import { build } from "esbuild";

// One file, because finding and loading hundreds of modules would take longer than the tally.
await build({
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/dicewarden.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  banner: { js: "#!/usr/bin/env node" },
  logLevel: "warning",
});
chmodSync("dist/dicewarden.cjs", 0o755);
