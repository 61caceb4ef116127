#!/usr/bin/env node
// Runs main.cjs from the bytecode that the build left, since compiling it takes longer than a small tally.
// Another version of Node turns the bytecode down, and compiles as usual.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const [filename, cache] = [`${__dirname}/main.cjs`, `${__dirname}/main.cache`];
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(`(function (require, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData,
});
if (process.env.DICEWARDEN_WRITE_CACHE) process.on("exit", () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, __dirname);
