import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/main.cache", { force: true });

// One file, because finding and loading hundreds of modules would take longer than the tally.
await build({
  entryPoints: {
    main: "src/cli/main.ts",
    "tally-worker": "src/server/tally-worker.ts",
    "odds-worker": "src/server/odds-worker.ts",
    "discord-gateway": "src/discord/gateway-worker.ts",
  },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  // Only the server's commands load these.
  external: ["fastify", "@fastify/*", "kysely", "better-sqlite3", "pg", "nodemailer", "discord.js"],
  supported: { "dynamic-import": false },
  logLevel: "warning",
});
// Node reads plain ASCII much faster. esbuild leaves other letters only in regular expressions, where escapes do as well.
const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/main.cjs", readFileSync("dist/main.cjs", "utf8").replace(/[\x80-\uffff]/g, escaped));
copyFileSync("scripts/launcher.cjs", "dist/dicewarden.cjs");
chmodSync("dist/dicewarden.cjs", 0o755);

// Each run adds the functions that it needed to the cache.
const tallies = ["spar.log", "mass-spar-irc.log", "pride-mybb.html", "pride-pasted.txt"].map((file) => ["tally", file]);
for (const [command, example] of [...tallies, ["odds", "odds/death-match.yaml"], ["odds", "odds/spar.yaml"]]) {
  const env = { ...process.env, DICEWARDEN_WRITE_CACHE: "1" };
  execFileSync(process.execPath, ["dist/dicewarden.cjs", command, `examples/${example}`], { env });
}
