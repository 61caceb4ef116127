import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/basics/calendar.ts";
import { keepBooks } from "../support/keeping.ts";
import { expectVerified } from "../support/people.ts";
import { DIALECTS } from "../support/stores.ts";

const roster = `Name,Aliases,Player,Dice,Pride,Wounded
Asha,,ann,5-3-5,Sun,
Boro,Old Boro,bob,4-4-5,Moon,
Cleo,,cy,5-3-5,Moon,major
Dara,,bob,5-3-5,Moon,
Eko,,ann,5-3-5,,`;

describe.each(DIALECTS)("challenges on %s", (dialect) => {
  async function open(more) {
    const books = await keepBooks(dialect, { rulebook: "pride", roster, ...more });
    const issue = async (...given) => {
      const made = await books.challenge(...given);
      const to = `${books.path}/challenges/${made.id}`;
      return { ...made, to, look: () => books.owner.get(to) };
    };
    return { ...books, issue };
  }

  test("a counter-offer must be agreed anew, and each player chooses only for their own lion", async () => {
    const { issue, ann, bob, cy, refused, notAllowed, fightAt } = await open();
    expect(await notAllowed("spar", ["Asha", { name: "Boro", reducedTo: "1-1-1" }])).toMatch(/Only Boro's player/);
    expect(await notAllowed("spar", [{ name: "Asha", reducedTo: "9-3-5" }, "Boro"])).toMatch(/only be reduced/);
    const { to, agreed } = await issue("spar", [{ name: "Asha", reducedTo: "4-3-5" }, "old boro"]);
    expect(agreed).toEqual(["Asha"]);
    expect(await refused(cy, `${to}/accept`)).toMatch(/^forbidden/);
    const offer = await bob.patch(to, { terms: { rounds: 2 }, fighters: ["Asha", "Boro"] });
    expect(offer).toMatchObject({
      revision: 2,
      agreed: ["Boro"],
      fighters: [{ reducedTo: "4-3-5" }, { name: "Boro" }],
    });
    expect(await refused(ann, `${to}/accept`, { revision: 1 })).toMatch(/^stale-version/);
    const forBoro = { revision: 2, fighters: [{ name: "Boro", reducedTo: "1-1-1" }] };
    expect(await refused(ann, `${to}/accept`, forBoro)).toMatch(/^forbidden/);
    const { fight } = await ann.post(`${to}/accept`, { revision: 2, fighters: [{ name: "Asha", reducedTo: "3-3-5" }] });
    expect(await fightAt(fight).look()).toMatchObject({
      terms: { rounds: 2 },
      fighters: [{ dice: "3-3-5" }, { dice: "4-4-5" }],
    });
    expect(await refused(bob, `${to}/decline`)).toMatch(/^already-decided/);
  });

  test("a challenge is among the turns of whoever has yet to answer it", async () => {
    const { issue, ann, bob, cy } = await open();
    const { id, to } = await issue("spar", ["Asha", "Boro"]);
    const asked = () => Promise.all([ann, bob, cy].map(async (one) => (await one.get("/account/turns")).challenges));
    expect(await asked()).toMatchObject([[], [{ id, mine: ["Boro"] }], []]);
    await bob.patch(to, { terms: { rounds: 2 }, fighters: ["Asha", "Boro"] });
    expect(await asked()).toMatchObject([[{ id, mine: ["Asha"] }], [], []]);
    await ann.post(`${to}/accept`, { revision: 2 });
    expect(await asked()).toEqual([[], [], []]);
  });

  test("one that need not be answered is declined, withdrawn or left to lapse, at no cost", async () => {
    const { issue, ann, bob, pass, list } = await open();
    const maim = () => issue("major-maim", ["Asha", "Boro"]);
    const [declined, withdrawn, ignored] = [await maim(), await maim(), await maim()];
    await bob.post(`${declined.to}/decline`);
    await ann.post(`${withdrawn.to}/decline`);
    await pass(14 * DAY);
    expect(await ignored.look()).toMatchObject({ status: "open", binding: null });
    await pass(1);
    expect((await list("challenges")).map(({ status }) => status)).toEqual(["declined", "withdrawn", "lapsed"]);
    expect(await list("fights")).toEqual([]);
  });

  test("a theft that is not answered in 72 hours is lost by default", async () => {
    const { issue, bob, pass, refused, fightAt, character, owner } = await open();
    const theft = await issue("theft", ["Asha", "Boro"]);
    expect(await refused(bob, `${theft.to}/decline`)).toMatch(/^must-answer: .* within 72 hours/);
    expect(await refused(bob, theft.to, { type: "spar" }, "PATCH")).toMatch(/^must-answer/);
    await pass(72 * HOUR);
    expect(await theft.look()).toMatchObject({ status: "open" });
    await pass(1);
    const { status, fight } = await theft.look();
    expect(status).toBe("defaulted");
    expect(await fightAt(fight).look()).toMatchObject({ outcome: "default", winners: ["Asha"] });
    expect(Object.keys((await character("Boro")).marks)).toEqual(["cooldown"]);
    await expectVerified(owner, `/fights/${fight}`);
  });

  test("only the standard terms bind, one against one, and a maim binds only a lion that is in the thread", async () => {
    const { issue, openScene } = await open();
    const binds = async (...given) => (await issue(...given)).binding !== null;
    for (const terms of [{ minWords: 5000 }, { deadlineHours: 1 }, { rounds: 1 }]) {
      expect(await binds("theft", ["Asha", "Boro"], { terms })).toBe(false);
    }
    expect(await binds("theft", ["Asha", "Boro", "Cleo"])).toBe(false);
    const thread = await openScene();
    expect(await binds("minor-maim", ["Asha", "Boro"], { scene: thread.id })).toBe(false);
    await thread.run("Boro", "enter");
    expect(await binds("minor-maim", ["Asha", "Boro"], { scene: thread.id })).toBe(true);
    expect(await binds("spar", ["Asha", "Boro"], { scene: thread.id })).toBe(false);
  });

  test("nobody is fought over behind their player's back", async () => {
    const { issue, bob, cy } = await open();
    const { to, binding } = await issue("theft", ["Asha", "Cleo"], { terms: { over: "Old Boro" } });
    expect(binding).toBeNull();
    expect(await cy.post(`${to}/accept`)).toMatchObject({ status: "open", terms: { over: "Boro" } });
    expect(await bob.post(`${to}/accept`)).toMatchObject({ status: "accepted" });
  });

  test("a default waits for staff where the community says so, or where the lion has got into another fight", async () => {
    const { issue, pass, list, owner, refused, fight, path } = await open();
    const dodged = await issue("theft", ["Asha", "Boro"]);
    const spar = await fight("spar", ["Cleo", "Boro"], { scene: dodged.scene });
    const confirm = { ruling: "default", reason: "No answer." };
    expect(await refused(owner, `${dodged.to}/ruling`, confirm)).toMatch(/^not-overdue/);
    await pass(73 * HOUR);
    expect((await list("queue"))[0].text).toMatch(/Boro did not answer .* Boro is in another fight/);
    await spar.rule("rule", { ruling: "void" });
    expect(await owner.post(`${dodged.to}/ruling`, confirm)).toMatchObject({ status: "defaulted" });

    await owner.patch(path, { defaultsWaitForStaff: true });
    const held = await issue("theft", ["Asha", "Dara"]);
    await pass(73 * HOUR);
    expect(await list("queue")).toMatchObject([{ kind: "default", about: held.id }]);
    await owner.post(`${held.to}/ruling`, { ruling: "call-off", reason: "Bob is on holiday." });
    expect(await list("queue")).toEqual([]);
  });

  test("a lion joins with the dice that the books give it, and leaves no trace if that is taken back", async () => {
    const { fight, refused, bob, cy, notAllowed, challenge, expectAudited, owner } = await open();
    const theft = await fight("theft", ["Asha", "Boro"]);
    const [actions, { scene }] = [`${theft.to}/actions`, theft];
    expect(await refused(bob, actions, { do: "join", as: "Dara" })).toMatch(/^same-player/);
    expect(await refused(cy, actions, { do: "join", as: "Cleo", wounded: false })).toMatch(/^not-yours-to-give/);
    expect(await refused(cy, actions, { do: "post", as: "Cleo" })).toMatch(/^forbidden/);
    expect((await theft.act("Cleo", "join")).fighters[2]).toMatchObject({ name: "Cleo", dice: "4-2-5" });
    expect(await notAllowed("spar", ["Eko", "Cleo"], { scene })).toMatch(/^in-a-fight/);
    await theft.rule("retract");
    expect(await challenge("spar", ["Eko", "Cleo"], { scene })).toMatchObject({ status: "open" });
    await theft.act("Cleo", "join", { side: "Boro" });
    expect((await theft.out("Asha")).winners).toEqual(["Boro", "Cleo"]);
    expect(await challenge("spar", ["Eko", "Cleo"], { scene })).toMatchObject({ status: "open" });
    await expectVerified(owner, theft.to);
    await expectAudited();
  });

  test("the lion that was fought over has a say in going on after a default", async () => {
    const { fight, pass } = await open();
    const theft = await fight("theft", ["Asha", "Cleo"], { terms: { over: "Boro" }, also: ["Boro"] });
    await theft.act("Asha", "post");
    await pass(73 * HOUR);
    await theft.act("Asha", "go-on");
    expect(await theft.act("Cleo", "go-on")).toMatchObject({ status: "finished" });
    expect(await theft.act("Boro", "go-on")).toMatchObject({ status: "unfinished" });
  });

  test("an overruling reverses its own effects alone, dates the new ones as the old, and flags what came after", async () => {
    const { fight, pass, character, list, expectAudited } = await open();
    const maim = await fight("minor-maim", ["Asha", "Boro"]);
    await maim.out("Boro");
    await pass(DAY);
    const later = await fight("theft", ["Eko", "Boro"]);
    await later.out("Boro");
    await fight("spar", ["Eko", "Dara"]);
    const before = await later.look();
    await maim.rule("overrule", { outcome: "win", winners: ["Boro"] });
    expect((await character("Asha")).marks.wounded.until).toBe("2026-01-19T12:00:00.000Z");
    expect(Object.keys((await character("Boro")).marks)).toEqual(["cooldown"]);
    expect(await list("queue")).toMatchObject([{ kind: "owed" }, { kind: "leaned-on", about: later.id }]);
    expect(await later.look()).toEqual(before);

    await maim.rule("retract");
    expect((await character("Asha")).marks).toEqual({});
    expect((await character("Boro")).marks.wounded.until).toBe("2026-01-19T12:00:00.000Z");
    expect(await maim.rule("retract")).toMatchObject({ status: "unfinished" });
    expect(Object.keys((await character("Boro")).marks)).toEqual(["cooldown"]);
    await expectAudited();
  });
});
