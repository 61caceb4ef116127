import { createRequire } from "node:module";
import { command, getReady } from "./ready.js";

const ON_A_STORE = ["serve", "backup", "restore", "export", "import", "reset-password", "doctor"];

// With no command, or with only the server's flags, it serves the web app.
if (/^(?:$|--(?!help|version))/.test(process.argv[2] ?? "")) process.argv.splice(2, 0, "serve");
getReady({ withStore: ON_A_STORE.includes(process.argv[2]) && !process.env.DATABASE_URL });

// npm moves to the project's folder, but the user's paths are from where they stood.
process.chdir(process.env.INIT_CWD ?? ".");
// In this process, so that a signal to stop reaches the server.
createRequire(import.meta.url)(command);
