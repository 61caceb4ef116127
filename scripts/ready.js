// Installs and builds whatever is missing or stale. It uses nothing but Node, since it runs before the install.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
export const command = join(root, "dist/dicewarden.cjs");

const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(line) {
  // Standard output is kept for results.
  const { status } = spawnSync(line, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) run("npm ci --include=dev");

const sources = readdirSync(join(root, "src"), { recursive: true }).map((path) => join("src", path));
const built = changed("dist/dicewarden.cjs");
if ([...sources, "package-lock.json", "scripts/build.js"].some((path) => changed(path) > built)) {
  run("node scripts/build.js");
}
