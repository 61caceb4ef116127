// Writes what a user of this version might have kept, and what this version says about it.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { schemaOf } from "../../src/referee/schema.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { backUp } from "../../src/store/backup.ts";
import { DATABASE_FILE } from "../../src/store/open.ts";
import { exportCommunity } from "../../src/store/transfer.ts";
import { dicewarden } from "../support/command.ts";
import { everything } from "../support/people.ts";
import { playAtRandom } from "../support/random-play.ts";
import { PASSWORD } from "../support/service.ts";
import { scratchFolder } from "../support/stores.ts";
import { FIGHTS, fullWorld } from "./world.ts";

/** Words that are made when something is read, which a later version may put better. */
const WORDED = ["label", "meaning", "description", "summary", "ask"];
const withoutWording = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, inner) => (WORDED.includes(key) && typeof inner === "string" ? undefined : inner)),
  );

/** One item to a line, so that the file can be searched. */
function makeSaid(said) {
  const listOf = (items) => `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  const parts = Object.entries(said).map(
    ([key, value]) => `"${key}": ${Array.isArray(value) ? listOf(value) : JSON.stringify(value)}`,
  );
  return `{\n${parts.join(",\n")}\n}\n`;
}

export async function writeStored(destination) {
  const folder = scratchFolder();
  for (const part of ["exports", "records", "house-rules", "scripts"]) mkdirSync(join(folder, part));
  const world = await fullWorld(onTestFinished);
  const { store, clock, fights, communities } = world;

  const answers = [];
  for (const { path, who, community } of world.asks) {
    const said = await who.get(path);
    const answer = path.endsWith("/record") ? said : withoutWording(said);
    answers.push({ path, username: who.username, token: who.token, community, answer });
  }
  const rows = Object.fromEntries(Object.entries(await everything(store)).map(([table, all]) => [table, all.length]));
  expect(
    Object.keys(rows).filter((table) => rows[table] === 0),
    "tables that world.ts leaves empty",
  ).toEqual([]);
  expect(fights.filter(({ name, status }) => /open|secret/.test(name) !== (status === "unfinished"))).toEqual([]);

  await backUp(store, join(folder, "store.backup"));
  for (const [name, id] of Object.entries(communities))
    await exportCommunity(store, id, join(folder, `exports/${name}.export`));
  const database = new Database(join(world.place.data, DATABASE_FILE));
  writeFileSync(join(folder, `${DATABASE_FILE}.gz`), gzipSync(database.serialize()));
  database.close();

  const calls = [...(await writeRecords(world, folder)), ...writeHouseRules(folder), ...writeRulebooks(folder)];
  const said = { now: clock.now, password: PASSWORD, rows, communities, fights, calls, answers };
  writeFileSync(join(folder, "said.json"), makeSaid(said));
  cpSync(folder, destination, { recursive: true });
}

/** A call of the command, with the part of its JSON that must stay. */
function callIn(folder, args, keep) {
  const { status, stdout, stderr, json } = dicewarden([...args, "--format", "json"], { cwd: folder });
  expect(status, `${args.join(" ")}: ${stderr}${stdout}`).toBe(0);
  return { args, printed: keep(json()) };
}

async function writeRecords({ as, fights }, folder) {
  const calls = [];
  for (const { name, path, players } of fights.filter((each) => !each.name.endsWith("open"))) {
    const file = `records/${name}.json`;
    writeFileSync(join(folder, file), JSON.stringify(await as(Object.values(players)[0]).get(`${path}/record`)));
    calls.push(callIn(folder, ["verify", file], ({ ok, problems }) => ({ ok, problems })));
  }
  return calls;
}

/** House rules that spell out every option, and a script that is played under them. */
function writeHouseRules(folder) {
  return shelf.map((rulebook) => {
    const [rules, script] = [`house-rules/${rulebook.id}.yaml`, `scripts/${rulebook.id}.yaml`];
    const options = schemaOf(rulebook.options).parse({});
    const { type, sheet } = FIGHTS[rulebook.id];
    const setup = { type, fighters: ["Ash", "Bex"].map((name) => ({ name, ...sheet })) };
    const { steps } = playAtRandom(rulebook, setup, 1, { allow: ({ optional }) => !optional });
    const yaml = (value) => stringify(value, { aliasDuplicateObjects: false, collectionStyle: "flow" });
    writeFileSync(join(folder, rules), stringify({ extends: rulebook.id, options }));
    writeFileSync(join(folder, script), yaml({ rulebook: rulebook.id, ...setup, steps }));
    return callIn(folder, ["play", script, "--rules", rules], ({ fights: [{ status, outcome, winners }] }) => ({
      fights: [{ status, outcome, winners }],
    }));
  });
}

/** Each file has tests of its own, which `rulebook check` runs. */
function writeRulebooks(folder) {
  cpSync("templates", join(folder, "rulebooks"), { recursive: true });
  return readdirSync("templates").map((name) =>
    callIn(folder, ["rulebook", "check", `rulebooks/${name}`, "--fights", "20"], ({ ok }) => ({ ok })),
  );
}
