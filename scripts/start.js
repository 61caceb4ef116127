import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { command } from "./ready.js";

const example = fileURLToPath(new URL("../examples/spar.log", import.meta.url));
const args = process.argv.length > 2 ? process.argv.slice(2) : ["tally", example];

// npm moves to the project's folder, but the user's paths are from where they stood.
const { status } = spawnSync(process.execPath, [command, ...args], { cwd: process.env.INIT_CWD, stdio: "inherit" });
process.exitCode = status ?? 1;
