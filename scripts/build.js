import { chmodSync } from "node:fs";
import { build } from "esbuild";

// One file, because finding and loading hundreds of modules would take longer than the tally.
await build({
  entryPoints: { dicewarden: "src/cli/main.ts", "tally-worker": "src/server/tally-worker.ts" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  // Only the server's commands load these.
  external: ["fastify", "@fastify/*", "kysely", "better-sqlite3", "pg", "nodemailer"],
  supported: { "dynamic-import": false },
  banner: { js: "#!/usr/bin/env node" },
  logLevel: "warning",
});
chmodSync("dist/dicewarden.cjs", 0o755);
