import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { command, getReady } from "./ready.js";

const ON_A_STORE = ["serve", "backup", "restore", "export", "import", "reset-password"];

const example = fileURLToPath(new URL("../examples/spar.log", import.meta.url));
if (process.argv.length === 2) process.argv.push("tally", example);
getReady({ withStore: ON_A_STORE.includes(process.argv[2]) && !process.env.DATABASE_URL });

// npm moves to the project's folder, but the user's paths are from where they stood.
process.chdir(process.env.INIT_CWD ?? ".");
// In this process, so that a signal to stop reaches the server.
createRequire(import.meta.url)(command);
