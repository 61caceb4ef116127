import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { dicewarden } from "../support/command.ts";
import { scratchFolder } from "../support/stores.ts";
import { blocksOf } from "./pages.ts";

const blocks = (wanted) =>
  blocksOf("docs/contributing.md")
    .filter(({ language }) => language === wanted)
    .map(({ text }) => text);

test("the worked example of a log format compiles, and rules on its log", { timeout: 300_000 }, async () => {
  const copy = scratchFolder();
  for (const name of ["src", "package.json", "tsconfig.json"]) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  const [log] = blocks("text");
  writeFileSync(join(copy, "fight.pipes"), log);
  writeFileSync(join(copy, "src/transcripts/pipes.ts"), blocks("ts")[0]);
  const list = join(copy, "src/transcripts/formats.ts");
  for (const diff of blocks("diff")) {
    const [before, after] = [diff.replace(/^\+.*\n/gm, ""), diff].map((text) => text.replace(/^./gm, ""));
    expect(readFileSync(list, "utf8")).toContain(before);
    writeFileSync(list, readFileSync(list, "utf8").replace(before, after));
  }
  const node = (...args) => spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" });

  writeFileSync(join(copy, "one.json"), JSON.stringify({ extends: "./tsconfig.json", include: [list] }));
  expect(node("node_modules/typescript/bin/tsc", "-p", "one.json")).toMatchObject({ status: 0, stdout: "" });
  const outfile = join(copy, "main.cjs");
  await build({
    entryPoints: [join(copy, "src/cli/main.ts")],
    outfile,
    bundle: true,
    platform: "node",
    external: ["fastify", "@fastify/*", "better-sqlite3", "pg", "discord.js"],
  });

  const { stdout, stderr } = node(outfile, "tally", "fight.pipes");
  expect(stdout, stderr).toMatch(/^Ash wins\n.*Read from: pipe log, line [2-3]\b/s);
  expect(dicewarden(["tally"], { input: log }).stdout).not.toContain("pipe log");
});
