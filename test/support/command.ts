import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/dicewarden.cjs", import.meta.url));

/** Runs the built command. `json` reads what it printed. */
export function dicewarden(args, { input = "", env = {}, cwd, timeout } = {}) {
  const clean = { ...process.env, DATABASE_URL: "", FORCE_COLOR: "0", NO_COLOR: "", ...env };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    cwd,
    timeout,
    env: clean,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
