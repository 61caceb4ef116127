import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { blankPapers, marginOf } from "../../src/referee/desk.ts";
import { Fight } from "../../src/referee/fight.ts";
import { Ledger, subjectKey } from "../../src/referee/ledger.ts";
import { pride } from "../../src/rulebooks/pride/index.ts";
import { expectVerified, PROSE } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const timezone = "America/New_York";
const ROSTER = `Name;Player;Dice;Pride;Trades;XP;Wounded until
Asha;ann;5-3-5;Sun;;120;
Boro;bob;4-4-5;Moon;;40;
Cleo;cy;5-3-5;Moon;medic-3;0;25.02.2026`;

/**
 * The books made from the public records and the staff log alone, with no posting and no page. A fight is admitted
 * at its first entry, and the ending that it has now is settled at the entry where it ended.
 */
async function rebuild(member, path, now) {
  const list = async (what) => (await member.get(`${path}/${what}?limit=200`)).items;
  const characters = (await list("characters")).map(({ name, sheets }) => ({ name, ...sheets[0].sheet }));
  const books = new Ledger(characters, { now, scene: "", timezone });
  const changes = [];
  for (const { at, detail } of await list("log")) {
    if (detail.effects !== undefined) changes.push({ at: Date.parse(at), effects: () => detail.effects });
  }
  for (const { id } of await list("scenes")) {
    const { entries } = await member.get(`${path}/scenes/${id}/record`);
    for (const { at, effects = [] } of entries) changes.push({ at, effects: () => effects });
  }
  for (const { scene, fight: id } of (await list("challenges")).filter((each) => each.fight !== null)) {
    const [{ setup, state, at }, ...entries] = (await member.get(`/fights/${id}/record`)).entries;
    const margin = marginOf(blankPapers(), setup.options);
    changes.push({ at, scene, effects: () => pride.admit(setup, books, margin).effects });
    const fight = new Fight(pride, setup, undefined, { state });
    let endedAt: number | undefined;
    for (const entry of entries.filter(({ kind }) => kind === "action")) {
      fight.follow(entry);
      endedAt = fight.ending && (endedAt ?? entry.at);
    }
    changes.push({ at: endedAt, scene, effects: () => pride.settle(fight.state, fight.ending, books, margin) });
  }
  for (const { at, scene = "", effects } of changes.sort((a, b) => a.at - b.at)) {
    Object.assign(books, { now: at, scene });
    books.enter(effects());
  }
  books.now = now;
  return books.pages();
}

function bySubject(pages) {
  const filled = pages.filter(({ counts, marks }) => Object.keys({ ...counts, ...marks }).length > 0);
  return Object.fromEntries(filled.map((page) => [subjectKey(page), page]));
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a season's books equal a rebuild from its entries", async () => {
    const { foundCommunity, pass, clock, as } = await startService(dialect, { start: "2026-02-20T12:00:00-05:00" });
    const { path, owner: founder, join } = await foundCommunity({ rulebook: "pride", timezone });
    // A season outlasts a log-in.
    const lasting = async (who) => as((await who.post("/account/tokens", { name: "season" })).token);
    const owner = await lasting(founder);
    const [ann, bob, cy] = [
      await lasting(await join("ann")),
      await lasting(await join("bob")),
      await lasting(await join("cy")),
    ];
    // Each thing happens on a day of its own, so that the entries alone give their order.
    const nextDay = async (who, to, body) => {
      await pass(DAY);
      return who.post(to, body);
    };
    const lion = async (name) => (await ann.get(`${path}/characters`)).items.find((each) => each.name === name);
    expect(await owner.post(`${path}/roster`, { csv: ROSTER })).toMatchObject({ imported: true });
    expect(await lion("Cleo")).toMatchObject({ sheet: { wounded: true } });

    const maim = await nextDay(ann, `${path}/challenges`, { type: "major-maim", fighters: ["Asha", "Boro"] });
    const fought = `/fights/${(await nextDay(bob, `${path}/challenges/${maim.id}/accept`)).fight}`;
    for (const who of [ann, bob, ann, bob]) await nextDay(who, `${fought}/actions`, { do: "post", text: PROSE });
    await nextDay(bob, `${fought}/actions`, { do: "forfeit", text: PROSE });
    expect((await lion("Boro")).marks.wounded.until).toBe("2026-03-27T16:00:00.000Z");
    expect(await lion("Cleo")).toMatchObject({ sheet: { wounded: false } });

    const thread = `${path}/scenes/${maim.scene}/procedures`;
    await nextDay(owner, thread, { do: "post-results", lion: "Asha", reason: "Tallied." });
    await nextDay(bob, thread, { do: "allow", as: "Boro", who: "Cleo", to: "heal" });
    const { result } = await nextDay(cy, thread, { do: "heal", as: "Cleo", lion: "Boro" });
    expect((await lion("Boro")).marks.wounded.until).toBe(result.healsAt);

    const second = await nextDay(cy, `${path}/challenges`, { type: "minor-maim", fighters: ["Cleo", "Asha"] });
    const defaulted = `/fights/${(await nextDay(ann, `${path}/challenges/${second.id}/accept`)).fight}`;
    await nextDay(cy, `${defaulted}/actions`, { do: "post", text: PROSE });
    await pass(4 * DAY);
    expect(await ann.get(defaulted)).toMatchObject({ outcome: "default", winners: ["Cleo"] });
    const theft = await nextDay(ann, `${path}/challenges`, { type: "theft", fighters: ["Asha", "Cleo"] });
    await pass(4 * DAY);
    expect(await ann.get(`${path}/challenges/${theft.id}`)).toMatchObject({ status: "defaulted" });

    const overruling = { do: "overrule", outcome: "win", winners: ["Asha"], reason: "Cleo's post was copied." };
    await nextDay(owner, `${defaulted}/actions`, overruling);
    expect(Object.keys((await lion("Cleo")).marks).sort()).toEqual(["cooldown", "wounded"]);
    const prize = { effects: [{ on: { character: "Asha" }, count: "xp", by: 30 }], reason: "For the season." };
    await nextDay(owner, `${path}/postings`, prize);
    expect((await lion("Asha")).counts).toEqual({ xp: 150 });

    for (const span of [0, 30 * DAY]) {
      await pass(span);
      const kept = bySubject((await ann.get(`${path}/books?limit=200`)).items);
      expect(kept).toEqual(bySubject(await rebuild(ann, path, clock.now)));
    }
    for (const name of ["Asha", "Boro", "Cleo"]) expect((await lion(name)).marks).toEqual({});
    expect(await owner.post(`${path}/books/audit`)).toEqual({ agree: true, differing: [] });
    for (const record of [fought, defaulted, `${path}/scenes/${maim.scene}`]) await expectVerified(ann, record);
  });
});
