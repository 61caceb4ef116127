// Runs every command in the docs and in --help, each block in a fresh copy of the desk.
import { execFile, spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { startDiscord } from "../discord/stand-in/discord.ts";
import { allCommands } from "../support/commands.ts";
import { startMailServer } from "../support/mail-server.ts";
import { startServer } from "../support/server.ts";
import { DIALECTS, emptyStore, scratchFolder } from "../support/stores.ts";
import { arrangeFor, layDesk } from "./desk.ts";
import { blocksOf, PAGES, proseOf } from "./pages.ts";

/** Lines that cannot run here. Our own commands, flags and scripts in them are still checked. */
const NOT_RUN = [
  /^sudo |^cd \/var\//, // they change the computer
  /^npm (?:pack|install|ci|link)\b|^git clone |^cd dicewarden$/, // they download; see test/install
  /^npm (?:test|run)\b|\bnpx vitest |^\.ci\/run/, // they are these tests, or their peers
  ...(DIALECTS.includes("postgres") ? [] : [/^DATABASE_URL=/]),
];
const has = (program) => spawnSync(program, ["--version"]).status === 0;

function helpOf(command) {
  let text = "";
  command.configureOutput({ writeOut: (more) => (text += more) }).outputHelp();
  return text;
}

const HELPS = allCommands().map(({ words, command }) => ({
  place: [...words, "--help"].join(" "),
  text: helpOf(command).split("\nExamples:\n")[1]?.replace(/^ +/gm, "") ?? "",
}));
/** A service unit and a Windows script each have one line of ours. */
const STARTS = /^(?:ExecStart=\/usr\/bin\/env|call) (.*)/m;
const BLOCKS = PAGES.flatMap(blocksOf).flatMap((block) => {
  if (block.language === "sh") return block;
  return STARTS.test(block.text) ? { ...block, text: STARTS.exec(block.text)[1] } : [];
});

const desk = scratchFolder(afterAll);
let capitals;
beforeAll(async () => {
  capitals = await layDesk(desk);
}, 120_000);

function copyOfDesk() {
  const folder = scratchFolder();
  cpSync(desk, folder, { recursive: true });
  return folder;
}

/** Every address in the docs gives way to a server of the test's own. */
const STAND_INS = [
  [/http:\/\/127\.0\.0\.1:3000/g, async () => (await startServer({ data: join(copyOfDesk(), "dicewarden-data") })).url],
  [/postgres:\/\/\S+/g, async () => (await emptyStore("postgres")).databaseUrl],
  [/smtps?:\/\/\S+/g, async () => (await startMailServer()).url],
  [
    /DISCORD_TOKEN=\S+/g,
    async () => {
      const { DISCORD_TOKEN, DISCORD_API_URL } = (await startDiscord()).env;
      return `DISCORD_TOKEN=${DISCORD_TOKEN} DISCORD_API_URL=${DISCORD_API_URL}`;
    },
  ],
];

async function run(text, folder) {
  const left = STAND_INS.reduce((rest, [pattern]) => rest.replace(pattern, ""), text);
  expect(left.match(/(?<!--public-url )\b\w+:\/\/\S+|\bDISCO\w+=/g), "addresses with no stand-in").toBeNull();
  let script = text.replace(/\b(?:ID|SEAT|RECEIPT)\b/g, (word) => capitals[word]);
  for (const [pattern, start] of STAND_INS) if (text.match(pattern)) script = script.replace(pattern, await start());
  const env = { PATH: process.env.PATH, PROJECT: resolve(".") };
  const whole = `${readFileSync("test/docs/shell.sh", "utf8")}\n${script}`;
  return new Promise((done) => {
    const ended = (error, stdout, stderr) => done({ status: error === null ? 0 : error.code, stdout, stderr });
    execFile("bash", ["--norc", "-c", whole], { cwd: folder, env }, ended).stdin.end();
  });
}

const RUNNABLE = [...BLOCKS, ...HELPS]
  .map(({ place, text }) => [
    place,
    text.split("\n").filter((line) => line && !NOT_RUN.some((kind) => kind.test(line))),
  ])
  .filter(([, lines]) => lines.length > 0);

test.for(RUNNABLE)("%s runs", { timeout: 300_000 }, async ([, lines], { skip }) => {
  const text = lines.join("\n");
  skip(!has("bash") || (text.includes("curl") && !has("curl")), "it needs bash and curl");
  const folder = copyOfDesk();
  arrangeFor(text, folder);
  const { status, stdout, stderr } = await run(text, folder);
  expect(status, stderr || stdout).toBe(0);
});

test.skipIf(!has("bash")).each(["dicewarden tally no.log\ndicewarden roll d6", "dicewarden serve --data fight.log"])(
  "a block fails with any of its commands: %j",
  async (text) => expect((await run(text, copyOfDesk())).status).toBe(1),
);

test("every command's help has examples of it", () => {
  const lacking = HELPS.filter(({ place, text }) => !text.includes(`dicewarden ${place.replace("--help", "").trim()}`));
  expect(lacking).toEqual([]);
});

/** The commands, flags and npm scripts in a line that we do not have. */
function unknownIn(line) {
  const [, script] = /\bnpm run (?:-s )?([\w:-]+)/.exec(line) ?? [];
  if (script !== undefined) return script in manifest.scripts ? [] : [script];
  const [, rest] =
    /(?:^|^sudo -u \w+ |^(?:\w+=\S+ )+|&& )(?:dicewarden|npm start (?:-s )?--) ([a-z][^#&|]*)/.exec(line) ?? [];
  if (rest === undefined) return [];
  const { words, command } = allCommands().findLast((each) => `${rest} `.startsWith([...each.words, ""].join(" ")));
  if (words.length === 0) return [rest];
  const flags = rest.match(/(?<= )--[a-z-]+/g) ?? [];
  return flags.filter((flag) => flag !== "--help" && !command.options.some(({ long }) => long === flag));
}

test.each(PAGES)("%s names only commands and flags that there are", (page) => {
  const inline = [...proseOf(page).matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);
  expect([...inline, ...blocksOf(page).flatMap(({ text }) => text.split("\n"))].flatMap(unknownIn)).toEqual([]);
});

test("a command, flag or script that there is not is noticed", () => {
  const lines = ["sudo -u dicewarden dicewarden backup x --fast", "dicewarden fight", "npm run fly"];
  expect(lines.flatMap(unknownIn)).toEqual(["--fast", "fight", "fly"]);
});
