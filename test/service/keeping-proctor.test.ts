import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { keepBooks } from "../support/keeping.ts";
import { DIALECTS } from "../support/stores.ts";

const roster = `Name,Player,Dice,XP,Certified,Assassin,Mods
Ash,ann,4d50,995,,yes,"[{ kind: offense, bonus: 2, name: sword }, { kind: defense, bonus: 1, name: ring }]"
Bex,bob,4d50,0,,,
Cid,cy,3d40,0,yes,,
Dot,cy,2d30,0,,,`;

const attacks = (offer) => offer.do === "attack" && !JSON.stringify(offer).includes("split");

describe.each(DIALECTS)("proctor's books on %s", (dialect) => {
  const open = (more) => keepBooks(dialect, { rulebook: "proctor", roster, ...more });
  const setupOf = async ({ owner }, fight) => (await owner.get(`${fight.to}/record`)).entries[0].setup;

  test("a spar pays five XP a point, and XP raises dice from the next fight on", async () => {
    const sidesByXp = [
      { xp: 0, sides: 50 },
      { xp: 1000, sides: 60 },
    ];
    const books = await open({ options: { sidesByXp } });
    const early = await books.fight("spar", ["Ash", "Dot"]);
    const { winners, fighters } = await (await books.fight("spar", ["Ash", "Bex"], { terms: { target: 15 } })).playOut(
      attacks,
    );
    const lead = Math.abs(fighters[0].score - fighters[1].score);
    const earned = (name) => (winners.includes(name) ? 5 * lead : 5);
    expect(await books.character("Ash")).toMatchObject({
      counts: { xp: 995 + earned("Ash") },
      sheet: { dice: "4d60" },
    });
    expect((await books.character("Bex")).counts).toEqual({ xp: earned("Bex") });
    expect((await setupOf(books, early)).fighters[0].dice).toBe("4d50");
    expect((await setupOf(books, await books.fight("spar", ["Ash", "Dot"]))).fighters[0].dice).toBe("4d60");
  });

  test("a term of service needs no more than accepting, has one release match after 72 hours, and ends on its day", async () => {
    const { fight, notAllowed, character, pass, challenge, openScene, expectAudited } = await open();
    await (await fight("slave-match", ["Ash", "Bex"], { terms: { serviceDays: 5 } })).out("Bex");
    expect(await notAllowed("slave-match", ["Cid", "Bex"])).toMatch(
      /^in-service: Bex serves Ash until 2026-01-10 12:00/,
    );
    expect(await notAllowed("release-match", ["Bex", "Ash"])).toMatch(/^too-early: .* until 2026-01-08 12:00 UTC/);
    expect(await (await openScene()).refused("Bex", "free", { servant: "Bex" })).toMatch(/^not-in-service/);
    await pass(3 * DAY);
    // A champion cannot spend the servant's one release match unasked.
    const championed = { terms: { championFor: "bex" }, also: ["Bex"] };
    const match = await fight("release-match", ["Cid", "Ash"], championed);
    await match.out("Cid");
    expect(await notAllowed("release-match", ["Bex", "Ash"])).toMatch(/^no-release-left/);
    await pass(2 * DAY);
    expect((await character("Bex")).marks).toEqual({});
    expect(await challenge("slave-match", ["Cid", "Bex"])).toMatchObject({ status: "open", binding: null });
    await expectAudited();
  });

  test("the books say who is a certified proctor, and the dead fight no more", async () => {
    const books = await open();
    const { fight, notAllowed } = books;
    expect(await notAllowed("death-match", ["Ash", "Bex"], { official: "Dot" })).toMatch(/^proctor-not-certified/);
    expect(await notAllowed("spar", ["Ash", "Bex"], { official: "Dot", terms: { certifiedProctor: true } })).toBe(
      "not-yours-to-give: Leave out the term certifiedProctor: by the books, it is false.",
    );
    const match = await fight("death-match", ["Ash", "Bex"], { official: "Cid" });
    const { winners } = await match.playOut(attacks);
    const dead = winners[0] === "Ash" ? "Bex" : "Ash";
    expect(await notAllowed("spar", ["Dot", dead])).toBe(`dead: ${dead} is dead, and cannot fight.`);
    await match.rule("overrule", { outcome: "void" });
    expect(await books.challenge("spar", ["Dot", dead])).toMatchObject({ status: "open" });
  });

  test("a fighter brings only mods from its own sheet", async () => {
    const books = await open();
    const terms = { mods: true };
    const made = [{ name: "Ash", mods: [{ kind: "offense", bonus: 3 }] }, "Bex"];
    expect(await books.notAllowed("spar", made, { terms })).toMatch(/^not-owned: .* which has sword and ring/);
    expect(await books.notAllowed("spar", [{ name: "Ash", dice: "4d90" }, "Bex"])).toMatch(/^not-yours-to-give/);
    const fight = await books.fight("spar", [{ name: "Ash", mods: ["Ring"] }, "Bex"], { terms });
    expect((await setupOf(books, fight)).fighters[0].mods).toEqual([{ kind: "defense", bonus: 1, name: "ring" }]);
  });

  test("a listed assassin's attempt cannot be refused on the standard terms, and silence goes to staff", async () => {
    const { challenge, refused, bob, path, pass, list, notAllowed, character } = await open();
    expect(await notAllowed("assassination", ["Bex", "Ash"])).toMatch(/^not-registered/);
    const odd = await challenge("assassination", ["Ash", "Bex"], { terms: { selfies: true } });
    expect(await bob.post(`${path}/challenges/${odd.id}/decline`)).toMatchObject({ status: "declined" });
    const { id } = await challenge("assassination", ["Ash", "Bex"]);
    expect(await refused(bob, `${path}/challenges/${id}/decline`)).toMatch(/^must-answer/);
    await pass(15 * DAY);
    expect(await list("queue")).toMatchObject([{ kind: "default", about: id }]);
    expect((await character("Bex")).marks).toEqual({});
  });

  test("a second offence comes from the room's record, and only those who saw both may join in", async () => {
    const books = await open();
    const room = await books.openScene();
    const warn = () => room.run("Ash", "ask-to-leave", { offender: "Bex", lines: 5 });
    const declare = (present) => room.run("Ash", "declare-aggress", { offender: "Bex", lines: 5, present });
    const fighters = ["Ash", { name: "Bex", role: "offender" }];
    const scene = room.id;
    expect(await room.refused("Ash", "ask-to-leave", { offender: "Bex" })).toMatch(/^not-private: This room/);
    await room.run(null, "claim-room", { grounds: "guild" });
    await warn();
    await warn();
    await declare(["Cid"]);
    expect(await books.challenge("aggress", fighters, { scene })).toMatchObject({ binding: null });
    expect(await books.notAllowed("aggress", fighters, { scene, terms: { secondOffence: true } })).toMatch(
      /it is false/,
    );
    await books.pass(2 * DAY);
    await warn();
    await declare(["Cid", "Dot"]);
    const fight = await books.fight("aggress", fighters, { scene });
    expect((await setupOf(books, fight)).terms.secondOffence).toBe(true);
    const join = (as, more) => books.refused(books.cy, `${fight.to}/actions`, { do: "join", as, ...more });
    expect(await join("Dot")).toMatch(/^no-grounds: Ash and Cid may attack Bex/);
    expect(await join("Cid", { dice: "20d100" })).toMatch(/^not-yours-to-give/);
    expect((await fight.act("Cid", "join")).fighters[2]).toMatchObject({ name: "Cid", health: 30 });
  });

  test("a cheat loses a tenth, and is then blacklisted", async () => {
    const { openScene, character, notAllowed } = await open();
    const room = await openScene();
    await room.run(null, "cheating", { character: "Ash" });
    expect((await character("Ash")).counts.xp).toBe(896);
    await room.run(null, "cheating", { character: "Ash" });
    expect(await notAllowed("spar", ["Bex", "Ash"])).toMatch(/^blacklisted/);
  });
});
