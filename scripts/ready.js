// Installs and builds whatever is missing or stale. It uses nothing but Node, since it runs before the install.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
export const command = join(root, "dist/dicewarden.cjs");

const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path));
const isStale = (built, sources) => Math.max(...sources.map(changed)) > changed(built);

/** Standard output is kept for results. */
const spawn = (line) => spawnSync(line, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });

function run(line) {
  const { status } = spawn(line);
  if (status !== 0) process.exit(status ?? 1);
}

/** SQLite's binding takes minutes to compile where it cannot be downloaded, so it waits until a store is needed. */
export function getReady({ withStore, installed = false }) {
  // A global install from git leaves out the tools that build.
  const missing = ["vite", ...(withStore ? ["better-sqlite3"] : [])].some((name) => !changed(`node_modules/${name}`));
  if (missing || (!installed && changed("node_modules/.package-lock.json") < changed("package-lock.json"))) {
    run("npm ci --include=dev --include=optional --ignore-scripts --global=false --prefix=. --dry-run=false");
  }
  if (withStore && changed("node_modules/better-sqlite3/build/Release/better_sqlite3.node") === 0) {
    console.error("Getting SQLite ready. This happens once, and can take a few minutes.");
    // If it fails, the command that needs the store says what can be done.
    spawn("npm rebuild better-sqlite3");
  }
  const common = [...filesIn("src"), "package-lock.json"];
  if (isStale("dist/dicewarden.cjs", [...common, "scripts/build.js", "scripts/launcher.cjs"])) {
    run("node scripts/build.js");
  }
  // The web app shows the rulebooks' pages and the examples.
  if (isStale("dist/web/index.html", [...common, ...["web", "docs", "examples"].flatMap(filesIn)])) {
    run("node scripts/build-web.js");
  }
}
