import { describe, expect, test } from "vitest";
import { eventually } from "../support/server.ts";
import { DIALECTS } from "../support/stores.ts";
import { controlsOf, labelsOf, textOf } from "./stand-in/user.ts";
import { fightOn, startCommunity } from "./table.ts";

const cat = (clan) => `Moons: 35, rank: Guard, clan: ${clan}, str: 2, dex: 3, bot: 2, per: 2`;
const CATS = { Ash: ["ann", cat("Dusk")], Bex: ["bob", cat("Dusk")], Cid: ["cy", cat("Dawn")] };
const said = async (answer) => (await answer).text;

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a player hears of an approval, and a patrol asks for its members' leave with a button", async () => {
    const { ann, bob, cy, mod, post, staffRoom } = await startCommunity("clans", CATS, dialect);
    await cy.command("character make", { name: "Dot", sheet: cat("Dawn") });
    await mod.with({ channel: staffRoom }).command("staff approve", { character: "Dot" });
    expect((await post(/approved Dot/)).pinged).toEqual([cy.id]);
    expect((await post(/approved Dot/, staffRoom)).pinged).toEqual([]);

    await mod.command("do", { procedure: "contest", details: "Place: Marsh" });
    // A command that is pasted brings the suggestion's label.
    const [{ name: procedure }] = await ann.suggest("do", { procedure: "patrol: " }, "procedure");
    const patrol = () => ann.command("do", { procedure, details: "place: Marsh, with: Bex" });
    const refused = await patrol();
    expect(refused).toMatchObject({ isPrivate: true, text: expect.stringMatching(/^Bex's player must first allow/) });
    const { message: asking, isPrivate } = await ann.press(refused.message, "Ask Bex's player");
    expect([isPrivate, asking.pinged]).toEqual([false, [bob.id]]);
    expect(await said(ann.press(asking, "Allow"))).toBe("Bex is not your character.");
    await bob.press(asking, "Allow");
    await post(/Bex allows Ash one "patrol"/);
    expect(await said(patrol())).toMatch(/^-# Done\. Receipt \S+$/);
    await post(/Ash and Bex.*Marsh/);
  });
});

test("sides are set with together and parts, and a player's nonce is in the record", async () => {
  const table = await startCommunity("clans", CATS);
  const { ann, cy, post, server } = table;
  expect(await said(cy.command("challenge", { opponent: "Ash, Bex" }))).toMatch(/battle\. Choose that in the option/);
  const battle = { opponent: "Ash, Bex", type: "battle" };
  expect(await said(cy.command("challenge", { ...battle, parts: "Ash: {str: 1}" }))).toContain("may give only");
  expect(await said(cy.command("challenge", { ...battle, parts: "Ash: red" }))).toContain("in braces");
  await cy.command("challenge", { ...battle, parts: "Cid: {side: red}, ash: {side: red}, Bex: {side: blue}" });
  await post(/Cid · side: red\n.*Ash · side: red\n.*Bex · side: blue/);

  const card = await table.begin(["Cid", "Ash", "Bex"], { type: "battle", together: true });
  expect(textOf(card)).toMatch(/^Bex · .*side Ash/m);
  await cy.command("move", { step: "attack", details: "Target: Ash", nonce: "thistle" });
  const { entries } = await server.verified({ id: fightOn(card) }, { token: await table.logIn(ann) });
  expect(entries[1]).toMatchObject({ nonce: "thistle", action: { target: "Ash" } });
});

test("a player cannot take other people's fights to another channel, nor press one of another server", async () => {
  const table = await startCommunity("clans", CATS);
  const { ann, bob, cy, owner, mod, discord } = table;
  const card = await table.begin(["Ash", "Bex"]);
  await cy.command("challenge", { opponent: "Bex" });
  const channel = discord.addChannel("den");
  const move = (who) => said(who.with({ channel }).command("fight", { fight: fightOn(card), here: true }));
  expect(await move(ann)).toMatch(/^Other people's fights or challenges would move/);
  expect([await move(bob), await move(mod)]).toEqual(Array(2).fill("The fight is now told in this channel."));

  // The second move's card takes the buttons from the first's.
  const shown = await eventually(() => {
    const cards = table.posts(channel).filter((each) => /goes on here/.test(each.content));
    expect(cards).toHaveLength(2);
    return cards[1];
  });
  discord.guild.id = discord.newId();
  await owner.command("setup", { rulebook: "clans" });
  for (const who of [ann, owner]) expect(await said(who.press(shown, "Attack"))).toMatch(/no such fight/);
});

test("a tally's question with many choices is a menu", async () => {
  const { ann } = await startCommunity("clans", {});
  const log = [
    ["Ashpaw", "Ashpaw | 12 moons | apprentice of Arch | HP 20/20 | AC 8\nAction: attack Birchpaw\n!r 1d20+1"],
    ["Avrae", "@Ashpaw\nResult: 1d20 (12) + 1\nTotal: 13"],
    ["Ashpaw", "!r 1d6+1"],
    ["Avrae", "@Ashpaw\nResult: 1d6 (5) + 1\nTotal: 6"],
    ["Birchpaw", "Birchpaw | 12 moons | apprentice of Bog | AC 8\nAction: dodge\nt!roll 1d20"],
    ["Tatsu", "A fine roll!"],
  ].map(([author, words], at) => `[3/14/2026 9:0${at} PM] ${author}\n${words}\n\n`);
  const asked = await ann.command("tally", { file: { name: "duel.txt", bytes: Buffer.from(log.join("")) } });
  expect([labelsOf(asked.message), controlsOf(asked.message)[0]?.options.length], asked.text).toEqual([[], 20]);
  expect(await said(ann.choose(asked.message, "2"))).toContain("Answers given: 2");
});
