import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { verify } from "../../src/record/verify.ts";
import { addCommunity, expectVerified, LIONS, PROSE, refusal } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

/** No dice decide anything, so whoever strikes first wins in two blows. */
const RULES = `format: 1
id: clubs
name: Clubs
types: { bout: A bout. }
sheet: { might: { default: 5, min: 1, max: 9 }, luck: 0 }
checks: [{ that: me.luck < 3, otherwise: Nobody is that lucky. }]
terms: { stake: 0 }
gauges: { health: 10 }
posts: { hours: 24 }
actions:
  club: { do: [flourish = 1d6, target.health -= me.might] }
rewards: { xp: "won ? 10 : 3" }
wounds:
  dazed: { if: me.health == 0, days: 2, bars: true }
`;
const LATER = RULES.replace("max: 9 }, luck: 0", "max: 6 }, wit: 2")
  .replace("me.luck", "me.wit")
  .replace("terms: { stake: 0 }\n", "")
  .replace("health: 10", "health: 30")
  .replace("won ? 10", "won ? 50");
const roll = (name) => `OnlineHost: ${name} rolled 1 6-sided die: 4`;
const LOG = ["Asha", "Boro", "Asha"].flatMap((name) => [`${name}: I club you.`, roll(name)]).join("\n");

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start(settings = { rules: RULES, sheet: {} }) {
    const world = await startService(dialect);
    const plains = await addCommunity(world, settings);
    const { ann, bob, owner, path } = plains;
    async function finish(fight) {
      for (let now = await ann.get(fight); ; ) {
        if (now.status === "finished") return now;
        now = await (now.waitingFor[0] === "Asha" ? ann : bob).post(`${fight}/actions`, { do: "club" });
      }
    }
    const adopt = async (source, more) => (await owner.try("PUT", `${path}/rulebook`, { source, ...more })).body;
    const cast = async () =>
      Object.fromEntries((await ann.get(`${path}/characters`)).items.map((each) => [each.name, each]));
    return { ...world, ...plains, finish, adopt, cast, bout: (more) => plains.startFight({ type: "bout", ...more }) };
  }

  test("members read the file, which is kept by its hash, and its checks hold for a sheet", async () => {
    const { ann, path } = await start();
    const hash = createHash("sha256").update(RULES).digest("hex");
    expect(await ann.get(`${path}/rulebook`)).toEqual({ id: "clubs", name: "Clubs", hash, source: RULES });
    expect(await refusal(ann, "POST", `${path}/characters`, { name: "Cleo", sheet: { luck: 3 } })).toBe(
      "422 invalid-sheet",
    );
  });

  test("a fight gives its rewards and its wound, which bars its bearer for its days", async () => {
    const { ann, path, bout, finish, cast, pass } = await start();
    const fight = await bout();
    expect((await finish(fight)).winners).toEqual(["Asha"]);
    const { Asha, Boro } = await cast();
    expect([Asha.counts.xp, Boro.counts.xp, Object.keys(Boro.marks)]).toEqual([10, 3, ["dazed"]]);
    expect(JSON.stringify(await ann.get(`${path}/leaderboard`))).toMatch(/Asha.*Boro/);
    expect(await refusal(ann, "POST", `${path}/challenges`, { type: "bout", fighters: ["Asha", "Boro"] })).toBe(
      "422 barred",
    );
    await pass(2 * DAY + 1);
    const second = await bout();
    await ann.post(`${second}/actions`, { do: "club" });
    await pass(2 * DAY);
    expect(await ann.get(second)).toMatchObject({ outcome: "default", winners: ["Asha"] });
    await expectVerified(ann, second);
  });

  test("a fight keeps the version that it began under, and its record needs no other file", async () => {
    const { ann, bout, finish, adopt, cast, pass } = await start();
    const fight = await bout();
    expect((await adopt(LATER)).fightsGoingOn).toBe(1);
    expect(await finish(fight)).toMatchObject({ actions: 3, winners: ["Asha"] });
    expect((await cast()).Asha.counts.xp).toBe(10);
    const record = await ann.get(`${fight}/record`);
    expect([record.entries[0].source, verify(record, []).ok]).toEqual([RULES, true]);
    await pass(3 * DAY);
    expect((await finish(await bout())).actions).toBe(11);
    expect((await cast()).Asha.counts.xp).toBe(60);
  });

  test("a new file says what it does to sheets and challenges, and a preview does none of it", async () => {
    const { ann, owner, path, addCharacter, adopt, cast } = await start();
    const { id } = await addCharacter("Cleo", ann, { might: 8, luck: 2 });
    const challenge = await ann.post(`${path}/challenges`, {
      type: "bout",
      fighters: ["Asha", "Boro"],
      terms: { stake: 5 },
    });
    const changed = { dropped: ["luck"], added: ["wit"] };
    const follows = {
      sheets: [
        { name: "Asha", ...changed },
        { name: "Boro", ...changed },
        { name: "Cleo", ...changed, misfit: "might must be at most 6, but is 8." },
      ],
      challengesWithdrawn: 1,
    };
    expect(await adopt(LATER, { preview: true })).toMatchObject(follows);
    expect([(await cast()).Cleo.sheet.luck, (await ann.get(`${path}/rulebook`)).source]).toEqual([2, RULES]);

    expect(await adopt(LATER, { reason: "Season two." })).toMatchObject(follows);
    expect((await cast()).Cleo.sheet).toEqual({ might: 8, wit: 2, dazed: false });
    expect((await ann.get(`${path}/challenges/${challenge.id}`)).status).toBe("withdrawn");
    expect((await ann.get(`${path}/log`)).items.at(-1).detail.sheetsBefore.Cleo).toMatchObject({ might: 8, luck: 2 });
    const cleo = { type: "bout", fighters: ["Cleo", "Boro"] };
    expect((await ann.try("POST", `${path}/challenges`, cleo)).body.message).toMatch(/might must be at most 6/);
    expect((await owner.get(`${path}/queue`)).items.map(({ about }) => about)).toEqual([id]);
    await owner.patch(`${path}/characters/${id}`, { sheet: { might: 6 }, reason: "The new limit." });
    expect((await owner.get(`${path}/queue`)).items).toEqual([]);
    await ann.post(`${path}/challenges`, cleo);
  });

  test("a file that does not load is refused at its line, and changes nothing", async () => {
    const { ann, path, adopt } = await start();
    expect(await adopt(RULES.replace("me.might]", "me.mihgt]"))).toMatchObject({
      line: 11,
      message: expect.stringContaining('"might"'),
    });
    expect((await ann.get(`${path}/rulebook`)).source).toBe(RULES);
  });

  test("a community that played a rulebook that ships can take up its own, with a fight going on", async () => {
    const { ann, bob, startFight, bout, finish, adopt } = await start(LIONS);
    const fight = await startFight();
    expect((await adopt(RULES)).sheets.map(({ name }) => name)).toEqual(["Asha", "Boro"]);
    for (let now = await ann.get(fight); now.status !== "finished"; )
      now = await (now.waitingFor[0] === "Asha" ? ann : bob).post(`${fight}/actions`, { do: "post", text: PROSE });
    await expectVerified(ann, fight);
    expect((await finish(await bout())).rulebook).toBe("clubs");
  });

  test("a transcript is tallied by the file and entered in the books, unless the file has changed since", async () => {
    const { ann, owner, path, adopt, cast } = await start();
    const handIn = () => ann.post(`${path}/transcripts`, { text: LOG });
    const stale = await handIn();
    await adopt(`${RULES}# A remark.\n`);
    expect(await refusal(owner, "POST", `${path}/transcripts/${stale.id}/approve`, {})).toBe("422 rules-changed");
    const { fights } = await owner.post(`${path}/transcripts/${(await handIn()).id}/approve`, {});
    expect((await cast()).Asha.counts.xp).toBe(10);
    await expectVerified(ann, `/fights/${fights[0]}`);
  });

  test("a tournament is fought under the file", async () => {
    const { owner, path, finish } = await start();
    const { id } = await owner.post(`${path}/tournaments`, {
      name: "The Cup",
      type: "bout",
      entrants: ["Asha", "Boro"],
    });
    const cup = `${path}/tournaments/${id}`;
    await owner.post(`${cup}/matches`, { fighters: ["Asha", "Boro"] });
    const { winners } = await finish(`/fights/${(await owner.get(cup)).bouts[0].fight}`);
    expect([(await owner.get(cup)).champion]).toEqual(winners);
  });

  test("anyone may tally by a file, as its text or as JSON", async () => {
    const { as } = await startService(dialect);
    const asJson = { format: 1, id: "clubs", gauges: { health: 8 }, actions: { club: { do: "target.health -= 1d6" } } };
    for (const rules of [RULES, asJson])
      expect((await as().post("/tally", { text: LOG, rules })).fights).toMatchObject([
        { rulebook: "clubs", winners: ["Asha"] },
      ]);
  });
});
