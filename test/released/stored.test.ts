// What was stored by each release, in versions/, must open whole. Never edit those files: mend the code.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { DATABASE_FILE } from "../../src/store/open.ts";
import { dicewarden } from "../support/command.ts";
import { everything, expectVerified } from "../support/people.ts";
import { chanceOf } from "../support/random-play.ts";
import { onStore } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";
import { playOn } from "./playing.ts";

const VERSIONS = readdirSync("test/released/versions");

test("this version has its files (npm run freeze writes them)", () => {
  expect(VERSIONS).toContain(manifest.version);
});

describe.each(VERSIONS)("from %s", (version) => {
  const folder = resolve("test/released/versions", version);
  const { now, password, rows, communities, fights, calls, answers } = JSON.parse(
    readFileSync(join(folder, "said.json")),
  );
  const open = (dialect, place) => startService(dialect, { place, clock: { now } });

  /** Runs the built command at the moment that the files were written, so that no deadline has passed. */
  async function copiedInto(dialect, command, files) {
    const place = await emptyStore(dialect);
    const env = { NODE_OPTIONS: `--import=data:text/javascript,Date.now=()=>${now}` };
    for (const file of files) {
      expect(onStore({ ...place, env }, command, join(folder, file))).toMatchObject({ status: 0, stderr: "" });
    }
    return open(dialect, place);
  }

  /** A copy has no keys or secret moves, so scenes and open fights gain entries that say so. */
  function asCopied({ path, answer }) {
    const grown = (scene) => ({ ...scene, entries: expect.toSatisfy((count) => count >= scene.entries) });
    if (path.endsWith("/scenes")) return { items: answer.items.map(grown) };
    if (/\/scenes\/\w+$/.test(path)) return grown(answer);
    if (path.endsWith("/record"))
      return { ...answer, head: expect.any(String), entries: expect.arrayContaining(answer.entries) };
    if (answer.status !== "unfinished") return answer;
    const { receipt: _, working, ...rest } = answer;
    const secret = fights.some((fight) => fight.path === path && fight.name.endsWith("secret"));
    if (secret) return { fighters: answer.fighters.map(({ name, score }) => ({ name, score })), status: answer.status };
    return { ...rest, working: expect.arrayContaining(working) };
  }

  async function expectAnswers(world, asked, expected) {
    expect(asked.length).toBeGreaterThan(20);
    for (const each of asked) {
      const answer = await world.as(each.token).get(each.path);
      expect.soft({ answer }, each.path).toMatchObject({ answer: expected(each) });
    }
  }

  async function expectAllRows({ store }) {
    const fewer = Object.entries(await everything(store)).filter(([table, all]) => all.length < rows[table]);
    expect(fewer.map(([table]) => table)).toEqual([]);
  }

  async function playOut(world, some) {
    for (const fight of some) {
      expect((await playOn(world, fight, chanceOf(2))).status, fight.name).toBe("finished");
      await expectVerified(world.as(Object.values(fight.players)[0]), fight.path);
    }
  }

  test("the database says the same, and its fights play on", async () => {
    const place = await emptyStore("sqlite");
    writeFileSync(join(place.data, DATABASE_FILE), gunzipSync(readFileSync(join(folder, `${DATABASE_FILE}.gz`))));
    const world = await open("sqlite", place);
    await expectAllRows(world);
    await expectAnswers(world, answers, ({ answer }) => answer);
    await playOut(world, fights);
  });

  test.each(DIALECTS)("the backup restores on %s", async (dialect) => {
    const world = await copiedInto(dialect, "restore", ["store.backup"]);
    await expectAllRows(world);
    await expectAnswers(world, answers, asCopied);
    await playOut(world, fights);
  });

  test.each(DIALECTS)("the exports import on %s, and members log in with their passwords", async (dialect) => {
    const files = Object.keys(communities).map((name) => `exports/${name}.export`);
    const world = await copiedInto(dialect, "import", files);
    const moved = answers.filter(({ community }) => community !== undefined);
    const tokens = new Map();
    for (const [old, username] of new Map(moved.map(({ token, username }) => [token, username]))) {
      tokens.set(old, (await world.as().post("/sessions", { username, password })).token);
    }
    // Unused links and forums' keys stay behind.
    const asked = moved.filter(({ path }) => !/\/(?:invitations|places)$/.test(path));
    await expectAnswers(
      world,
      asked.map((each) => ({ ...each, token: tokens.get(each.token) })),
      asCopied,
    );
    const own = fights.filter(({ community }) => community !== undefined);
    const renewed = (players) =>
      Object.fromEntries(Object.entries(players).map(([name, old]) => [name, tokens.get(old)]));
    await playOut(
      world,
      own.map((fight) => ({ ...fight, players: renewed(fight.players) })),
    );
  });

  test.each(calls.map((call) => [call.args.join(" "), call]))("%s", (_, { args, printed }) => {
    expect(dicewarden([...args, "--format", "json"], { cwd: folder }).json()).toMatchObject(printed);
  });
});
