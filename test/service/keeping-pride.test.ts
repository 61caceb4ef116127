import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/basics/calendar.ts";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

const roster = `Name,Player,Dice,Pride,Rank,Trades
Asha,ann,5-3-5,Sun,sovereign,
Boro,bob,4-4-5,Moon,,
Cleo,cy,5-3-5,Moon,,medic-3
Dara,cy,2-2-5,Sun,,
Eko,ann,5-3-5,Sun,,
Fola,ann,5-3-5,Sun,,
Gazi,ann,5-3-5,Sun,,`;

const diceIn = async (fight) => (await fight.look()).fighters.map(({ dice }) => dice);

describe.each(DIALECTS)("pride's books on %s", (dialect) => {
  const open = (more) => keepBooks(dialect, { rulebook: "pride", timezone: "America/New_York", roster, ...more });

  test("a wound taken at noon heals at noon, though the clocks go forward, and a fight keeps its dice", async () => {
    const { fight, character, passTo, pass } = await open({ start: "2026-03-01T12:00:00-05:00" });
    await (await fight("minor-maim", ["Asha", "Boro"])).out("Boro");
    expect((await character("Boro")).marks.wounded.until).toBe("2026-03-15T16:00:00.000Z");
    await passTo("2026-03-15T11:59:59-04:00");
    const wounded = await fight("spar", ["Asha", "Boro"]);
    await pass(1000);
    expect(await character("Boro")).toMatchObject({ sheet: { wounded: false }, marks: {} });
    expect(await diceIn(wounded)).toEqual(["5-3-5", "3-3-5"]);
    expect(await diceIn(await fight("spar", ["Asha", "Boro"]))).toEqual(["5-3-5", "4-4-5"]);
  });

  test("the results of a fight that wounds wait in the queue until staff post them", async () => {
    const { fight, openScene, list } = await open();
    const thread = await openScene();
    await (await fight("spar", ["Cleo", "Eko"])).out("Eko");
    const maim = await fight("minor-maim", ["Asha", "Boro"], { scene: thread.id });
    await maim.out("Boro");
    expect((await maim.look()).scene).toBe(thread.id);
    expect(await list("queue")).toMatchObject([
      { kind: "owed", about: thread.id, text: expect.stringContaining("Asha and Boro") },
    ]);
    await thread.run(null, "post-results", { lion: "Asha" });
    expect(await list("queue")).toEqual([]);
  });

  test("a procedure is told by its working in the books, and in the queue once its fight is overruled", async () => {
    const { fight, openScene, list } = await open();
    const thread = await openScene();
    await (await fight("spar", ["Cleo", "Eko"])).out("Eko");
    const maim = await fight("minor-maim", ["Asha", "Boro"], { scene: thread.id });
    await maim.out("Boro");
    const posted = await thread.run(null, "post-results", { lion: "Asha" });
    const left = await thread.run("Asha", "exit");
    const workings = [posted.working, left.working];
    expect((await list("postings")).flatMap(({ working }) => working ?? [])).toEqual(workings);
    expect((await list(`postings?fight=${maim.id}`)).map(({ source }) => source)).toEqual([maim.id, maim.id]);
    await maim.rule("overrule", { outcome: "void" });
    expect((await list("queue")).map(({ text }) => text)).toEqual(
      workings.map((each) => expect.stringContaining(each)),
    );
  });

  test("a medic rolls once, with the patient's leave, and the wound's end follows the roll", async () => {
    const { fight, character, openScene } = await open();
    await (await fight("major-maim", ["Asha", "Boro"])).out("Boro");
    const den = await openScene();
    expect(await den.refused("Cleo", "heal", { lion: "Boro" })).toMatch(/^no-consent: Boro's player must first allow/);
    await den.run("Boro", "allow", { who: "Cleo", to: "heal" });
    const best = Math.max(...(await den.run("Cleo", "heal", { lion: "Boro" })).rolls[0].faces);
    const day = best === 1 ? "02-09" : best >= 8 ? "01-19" : "02-02";
    expect((await character("Boro")).marks.wounded.until).toBe(`2026-${day}T12:00:00.000Z`);
    expect(await den.refused("Cleo", "heal", { lion: "Boro" })).toMatch(/^no-consent/);
    await den.run("Boro", "allow", { who: "Cleo", to: "heal" });
    expect(await den.refused("Cleo", "heal", { lion: "Boro" })).toMatch(/^already-treated/);
  });

  test("fatigue and a loss hold in their thread alone", async () => {
    const { fight, notAllowed, openScene } = await open();
    const { id: scene } = await openScene();
    const first = await fight("dominance", ["Asha", "Boro"], { scene });
    expect(await notAllowed("spar", ["Cleo", "Asha"], { scene })).toMatch(/^in-a-fight: Asha is in another fight/);
    for (const lion of ["Asha", "Boro", "Asha", "Boro"]) await first.act(lion, "post");
    await first.act("Boro", "forfeit");
    expect(await notAllowed("spar", ["Cleo", "Boro"], { scene })).toMatch(/^barred: Boro has lost in this thread/);
    expect(await diceIn(await fight("spar", ["Cleo", "Asha"], { scene }))).toEqual(["5-3-5", "4-2-5"]);
    expect(await diceIn(await fight("spar", ["Asha", "Boro"]))).toEqual(["5-3-5", "4-4-5"]);
  });

  test("a stolen lion has two weeks' cooldown, and changes pride once the results are posted and the thief is gone", async () => {
    const { fight, notAllowed, openScene, character, pass, expectAudited } = await open();
    const thread = await openScene();
    await (await fight("theft", ["Asha", "Boro"], { scene: thread.id })).out("Boro");
    expect(await notAllowed("theft", ["Eko", "Boro"])).toBe(
      "cooldown: Boro cannot be challenged for until 2026-01-19 07:00 America/New_York.",
    );
    expect(await thread.refused("Asha", "collect")).toMatch(/^not-official/);
    await thread.run(null, "post-results", { lion: "Asha" });
    await thread.run("Asha", "exit");
    expect(await thread.refused("Asha", "collect")).toMatch(/not valid until 2026-01-08 07:00/);
    await pass(72 * HOUR);
    await thread.run("Asha", "collect");
    expect((await character("Boro")).sheet.pride).toBe("Sun");
    expect((await character("Asha")).counts).toEqual({ wins: 1 });
    await expectAudited();
  });

  test("a raid takes a prisoner and a tier, and cannot come again for two months", async () => {
    const { fight, openScene, character, page, pass, owner, notAllowed } = await open();
    const [raid, again] = [await openScene(), await openScene()];
    const sides = { raiders: "Sun", raided: "Moon" };
    for (const thread of [raid, again]) {
      for (const lion of ["Asha", "Dara", "Eko", "Fola", "Gazi"]) await thread.run(lion, "enter");
    }
    await raid.run(null, "declare-raid", sides);
    await (await fight("imprisonment", ["Asha", "Boro"], { scene: raid.id })).out("Boro");
    await raid.run(null, "post-results", { lion: "Asha" });
    expect((await raid.run(null, "end-raid")).result).toMatchObject({ winner: "Sun" });
    expect((await page({ group: "Moon" })).counts).toEqual({ "tiers-lost": 1 });
    expect(await again.refused(null, "declare-raid", sides)).toMatch(/again until 2026-03-05 07:00/);
    await raid.run("Asha", "exit");
    await pass(15 * DAY);
    await raid.run("Asha", "collect");
    expect((await character("Boro")).marks).toEqual({ prisoner: { detail: { pride: "Sun" } } });

    // A prisoner neither frees itself nor wins its freedom from a friend.
    expect(await raid.refused("Boro", "leave-prison")).toMatch(/^forbidden: Staff must confirm/);
    expect(await notAllowed("freedom", ["Boro", "Cleo"])).toMatch(/^not-a-captor: Boro is held by Sun/);
    await owner.post(raid.to, { do: "leave-prison", as: "Boro", reason: "The escape was played out." });
    expect((await character("Boro")).marks).toEqual({});
  });

  test("no player marks another's lion as a troublemaker, or acts as it", async () => {
    const { openScene, refused, ann } = await open();
    const thread = await openScene();
    expect(await thread.refused("Asha", "warn", { lion: "Boro", trouble: 3 })).toMatch(/^forbidden/);
    expect(await refused(ann, thread.to, { do: "permit", as: "Boro" })).toBe("forbidden: Boro is not your character.");
    expect(await refused(ann, thread.to, { do: "post-results", lion: "Boro" })).toMatch(/^forbidden/);
  });

  test("staff do not post the results of their own lion's fight by naming the other lion", async () => {
    const { openScene, join, owner, path, character, refused, challenge, fightAt } = await open();
    const sam = await join("sam", "staff");
    await owner.post(`${path}/characters`, { name: "Sefu", sheet: { dice: "5-3-5" }, player: sam.member });
    const thread = await openScene();
    const { id } = await challenge("minor-maim", ["Boro", "Sefu"], { scene: thread.id });
    await fightAt((await sam.post(`${path}/challenges/${id}/accept`)).fight).out("Boro");
    expect(await refused(sam, thread.to, { do: "post-results", lion: "Boro" })).toMatch(/^own-fight: Sefu/);
    const [face] = (await thread.run(null, "post-results", { lion: "Boro" })).rolls[0].faces;
    expect((await character("Sefu")).sheet.wounded).toBe(face >= 3);
  });
});
