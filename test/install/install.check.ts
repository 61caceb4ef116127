// Run by `npm run test:install`, apart from the other tests, since it downloads every dependency.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { scratchFolder } from "../support/stores.ts";

const MINUTES = 60_000;
const outside = scratchFolder(afterAll);
/** No compiler and no download, so SQLite's module cannot be built. */
const env = {
  ...process.env,
  DATABASE_URL: "",
  FORCE_COLOR: "0",
  CC: "false",
  CXX: "false",
  npm_config_build_from_source: "true",
};
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "a tarball"() {
    const name = run(".", "npm", "pack", "--silent", "--pack-destination", outside).trim().split("\n").at(-1);
    return join(outside, name);
  },
  "a git address"() {
    const repository = join(outside, "repository");
    const filter = (path) => !/^(?:node_modules|dist|\.git|\.cache|dicewarden-data)$/.test(path);
    cpSync(".", repository, { recursive: true, filter });
    run(repository, "git", "init");
    run(repository, "git", "add", ".");
    run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All");
    return `git+${pathToFileURL(repository)}`;
  },
};

describe.each(Object.keys(SOURCES))("installed from %s", (source) => {
  const project = join(outside, source);
  const command = join(project, "node_modules/.bin/dicewarden");
  const example = (name) => `node_modules/dicewarden/examples/${name}`;
  const json = (...args) => JSON.parse(run(project, command, ...args, "--format", "json"));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    run(project, "npm", "install", "--no-audit", "--no-fund", SOURCES[source]());
  }, 15 * MINUTES);

  test("tally, roll, play, odds and verify need no SQLite", async () => {
    expect(json("tally", example("spar.log")).fights[0].winners).toEqual(["Quill"]);
    expect(json("roll", "2d6", "--faces", "3,4").total).toBe(7);
    expect(json("play", example("honor-strike.yaml")).fights[0].status).toBe("finished");
    const fighters = ["Ash", "Bex"].map((name) => ({ name }));
    writeFileSync(join(project, "fight.json"), JSON.stringify({ rulebook: "sins", type: "exhibition", fighters }));
    expect(json("odds", "fight.json", "--runs", "2000")).toMatchObject({ method: "simulated", runs: 2000 });
    const { startSpar, get } = playerOf((await startService("sqlite")).call);
    writeFileSync(join(project, "record.json"), JSON.stringify(await get(`/fights/${(await startSpar()).id}/record`)));
    expect(json("verify", "record.json").ok).toBe(true);
  });

  test("serve says that SQLite is missing, and what to do", () => {
    const { status, stderr } = spawnSync(command, ["serve", "--port", "0"], { cwd: project, env, timeout: MINUTES });
    expect(status).toBe(1);
    expect(String(stderr)).toMatch(/better-sqlite3.*DATABASE_URL/s);
  });

  test("with SQLite, serve gives the web app", async () => {
    const module = join(project, "node_modules/better-sqlite3");
    rmSync(module, { recursive: true, force: true });
    symlinkSync(resolve("node_modules/better-sqlite3"), module);
    const server = spawn(command, ["serve", "--port", "0"], { cwd: project, env });
    onTestFinished(() => server.kill());
    const [url] = /http\S+/.exec(await once(server.stdout, "data"));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toMatch(/javascript/);
    const body = JSON.stringify({ text: readFileSync("examples/spar.log", "utf8") });
    const headers = { "content-type": "application/json" };
    const ruling = await (await fetch(`${url}/api/v1/tally`, { method: "POST", headers, body })).json();
    expect(ruling.fights[0].winners).toEqual(["Quill"]);
  });

  test("the library's example is well typed, and prints what it says", () => {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"));
    writeFileSync(join(project, "example.js"), code);
    const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, said]) => said);
    expect(run(project, process.execPath, "example.js").trim().split("\n")).toEqual(promised);

    writeFileSync(join(project, "example.ts"), `${code}\n// @ts-expect-error\nruling.fights[0].winners.toFixed();\n`);
    const tsc = resolve("node_modules/typescript/bin/tsc");
    const checked = spawnSync(process.execPath, [tsc, "--strict", "--noEmit", "--module", "nodenext", "example.ts"], {
      cwd: project,
    });
    expect([checked.status, String(checked.stdout)]).toEqual([0, ""]);
  });
});

test("installed as a command, it runs from any folder", { timeout: 15 * MINUTES }, () => {
  const prefix = join(outside, "global");
  run(outside, "npm", "install", "--global", "--prefix", prefix, "--no-audit", "--no-fund", SOURCES["a tarball"]());
  expect(run(outside, join(prefix, "bin/dicewarden"), "tally", resolve("examples/spar.log"))).toMatch(/^Quill wins/);
});
