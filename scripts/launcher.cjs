#!/usr/bin/env node
// Runs a bundle from the bytecode that the build left, since compiling it takes longer than a small tally.
// Another version of Node turns the bytecode down, and compiles as usual.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** Commander loads child_process, and with it all of Node's networking, for a feature that we do not use. */
const lazily = (id) =>
  id === "node:child_process" ? new Proxy({}, { get: (_, key) => require(id)[key] }) : require(id);

const command = process.argv[2];
const bundle = `${__dirname}/${command === "tally" || command === "odds" ? command : "main"}`;
const [filename, cache] = [`${bundle}.cjs`, `${bundle}.cache`];
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
if (process.env.DICEWARDEN_WRITE_CACHE) process.on("exit", () => writeFileSync(cache, script.createCachedData()));
// V8 compiles a regular expression twice, to bytecode and then to machine code, and a tally uses over a hundred.
else if (command === "tally") require("node:v8").setFlagsFromString("--no-regexp-tier-up");
script.runInThisContext()(lazily, __dirname);
