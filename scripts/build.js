import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** The commands that must start fastest get a bundle of their own, and bytecode from a run of these examples. */
const QUICK = {
  tally: ["spar.log", "mass-spar-irc.log", "pride-mybb.html", "pride-pasted.txt"],
  odds: ["odds/death-match.yaml", "odds/spar.yaml"],
};

// One file each, because finding and loading hundreds of modules would take longer than the tally.
const bundle = (entryPoints, plugins = []) =>
  build({
    entryPoints,
    plugins,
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

/** Leaves out the code that the list of commands would load for any other command. */
const only = (command) => ({
  name: "only",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/[\w-]+\.ts$/ }, ({ path, kind, importer }) => {
      const another = kind === "dynamic-import" && /(?:program|-commands)\.ts$/.test(importer);
      return another && path !== `./${command}.ts` ? { external: true } : undefined;
    });
  },
});

/** Node reads plain ASCII much faster. esbuild leaves other letters only in patterns, where escapes do as well. */
function wrapForLauncher(name) {
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const code = readFileSync(`dist/${name}.cjs`, "utf8").replace(/[\x80-\uffff]/g, escaped);
  writeFileSync(`dist/${name}.cjs`, `(function (require, __dirname) {${code}\n})`);
  rmSync(`dist/${name}.cache`, { force: true });
}

await Promise.all([
  bundle({
    main: "src/cli/main.ts",
    "tally-worker": "src/server/tally-worker.ts",
    "odds-worker": "src/server/odds-worker.ts",
    "discord-gateway": "src/discord/gateway-worker.ts",
  }),
  ...Object.keys(QUICK).map((command) => bundle({ [command]: "src/cli/main.ts" }, [only(command)])),
]);
for (const name of ["main", ...Object.keys(QUICK)]) wrapForLauncher(name);
copyFileSync("scripts/launcher.cjs", "dist/dicewarden.cjs");
chmodSync("dist/dicewarden.cjs", 0o755);

// Each run adds the functions that it needed to its bundle's bytecode.
const runs = Object.entries(QUICK).flatMap(([command, files]) => files.map((file) => [command, `examples/${file}`]));
for (const args of [...runs, ["roll", "4d6kh3"], ["play", "examples/honor-strike.yaml"]]) {
  const env = { ...process.env, DICEWARDEN_WRITE_CACHE: "1" };
  execFileSync(process.execPath, ["dist/dicewarden.cjs", ...args], { env });
}
