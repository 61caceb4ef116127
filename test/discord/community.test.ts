import { expect, test } from "vitest";
import { eventually } from "../support/server.ts";
import { inputsOf, labelsOf, textOf } from "./stand-in/user.ts";
import { awaitedOn, fightOn, moveOn, receiptIn, startBot, startCommunity } from "./table.ts";

const ROLLERS = { Ash: ["ann", "dice: 4d50"], Bex: ["bob", "dice: 4d50"], Cid: ["cy", "dice: 4d50"] };
const GUARD = "moons: 35, rank: guard, clan: Dusk, str: 2, dex: 3, bot: 2, per: 2";
const said = async (answer) => (await answer).text;

test("/setup is for those who manage the server, and staff are whoever holds the role", async () => {
  const { discord, owner, mod, ann } = await startBot();
  expect(await said(ann.command("setup", { rulebook: "clans" }))).toContain("Manage Server");
  expect(await said(owner.command("setup"))).toMatch(/clans: [\s\S]*sins: /);
  expect(await said(owner.command("setup", { rulebook: "clan" }))).toContain('did you mean "clans"');
  expect(await said(owner.command("setup", { rulebook: "clans", staff: discord.guild.id }))).toContain(
    "everyone staff",
  );
  expect(await owner.suggest("setup", { timezone: "berl" }, "timezone")).toMatchObject([{ value: "Europe/Berlin" }]);
  const made = await owner.command("setup", { rulebook: "clans", name: "Dusk & Dawn", timezone: "Europe/Berlin" });
  expect(made.text).toMatch(/^This server is Dusk & Dawn\.[\s\S]*Europe\/Berlin/);
  expect(await said(mod.command("staff queue"))).toMatch(/^Only referees and staff/);
  await owner.command("setup", { staff: discord.staffRole });
  expect(await said(mod.command("staff queue"))).toBe("Nothing waits for staff.");
  expect(await said(mod.with({ roles: [] }).command("staff queue"))).toMatch(/^Only referees and staff/);
  expect(await said(owner.command("setup", { name: "Dusk" }))).toMatch(/^This server is Dusk\./);
  expect(await said(owner.command("setup", { rulebook: "pride" }))).toContain("cannot change");
});

test("a character is made in a form, approved, shown, switched to and changed by staff", async () => {
  const { ann, bob, mod, post, staffRoom } = await startCommunity("clans", { Ash: ["ann", GUARD] });
  const form = await ann.command("character make", { name: "Briar" });
  const blank = inputsOf(form.modal)[1].value;
  const filled = (str) =>
    Object.entries({ moons: 35, rank: "guard", str, dex: 3, bot: 2, per: 2 }).reduce(
      (text, [key, value]) => text.replace(`\n${key}: `, `\n${key}: ${value}`),
      blank,
    );
  const wrong = await ann.submit(form, { sheet: filled("lots") });
  expect(wrong.text).toMatch(/str must be .*"lots"/);
  const again = await ann.press(wrong.message, "Mend it");
  expect(inputsOf(again.modal).map(({ value }) => value)).toEqual(["Briar", filled("lots").trim()]);
  expect(await said(ann.submit(again, { sheet: filled(2) }))).toMatch(/Staff must approve[\s\S]*str: 2/);
  await post(/Briar is a new character/, staffRoom);
  expect(await said(ann.command("character switch", { name: "Briar" }))).toContain("waits for staff");
  expect(await said(ann.command("staff approve", { character: "Briar" }))).toBe("Only staff may do this.");
  expect(await mod.suggest("staff approve", { character: "" }, "character")).toMatchObject([{ value: "Briar" }]);
  await mod.command("staff approve", { character: "briar" });

  expect(await said(ann.command("character list"))).toBe("Ash\nBriar (current)");
  expect(await said(bob.command("character switch", { name: "Ash" }))).toBe("Ash is not your character.");
  await ann.command("character switch", { name: "ash" });
  await mod.command("staff sheet", { character: "Ash", changes: "clan=Dawn", reason: "Changed clans." });
  expect(await said(ann.command("character show"))).toMatch(/^Ash\nplayer: ann\n[\s\S]*dex: 3[\s\S]*clan: Dawn/);
  expect(await said(bob.command("character show", { name: "Brair" }))).toContain('did you mean "Briar"');
  await mod.command("staff retire", { character: "Ash", reason: "Joined the stars." });
  expect(await said(ann.command("character list"))).toBe("Ash, who has retired\nBriar (current)");
});

test("a challenge is declined, amended, accepted and listed under /turns", async () => {
  const table = await startCommunity("proctor", ROLLERS);
  const { ann, bob, cy, mod, post, channel } = table;
  expect(await said(mod.command("challenge", { opponent: "Bex" }))).toContain("/character make");
  expect(await said(ann.command("challenge", { opponent: "Bex", terms: "targt: 9" }))).toContain('mean "target"');
  expect(await said(ann.command("challenge", { opponent: "Bex", as: "Cid" }))).toBe("Cid is not your character.");
  expect(await ann.suggest("challenge", { opponent: "Bex, c" }, "opponent")).toMatchObject([{ value: "Bex, Cid" }]);

  await ann.command("challenge", { opponent: `<@${bob.id}>` });
  const first = await post(/Ash challenges Bex \(spar\)/);
  expect(first.pinged).toEqual([bob.id]);
  expect(await said(bob.command("turns"))).toMatch(`Bex: Ash's challenge (spar) in <#${channel.id}>, by <t:`);
  expect(await said(cy.press(first, "Decline"))).toBe("You have no character in this challenge.");
  expect(await said(ann.press(first, "Accept"))).toMatch(/^You have agreed already/);
  await bob.press(first, "Decline");
  await post(/Ash's challenge to Bex is declined/);
  await eventually(() => expect(labelsOf(first)).toEqual([]));

  await ann.command("challenge", { opponent: "Bex", terms: "target=30" });
  const second = structuredClone(await post(/to 30/));
  await bob.submit(await bob.press(second, "Offer other terms"), { terms: "target: 40" });
  const third = await post(/on new terms[\s\S]*to 40/);
  expect(third.pinged).toEqual([ann.id]);
  expect(await said(ann.press(second, "Accept"))).toContain("The terms are now at revision 2");
  await ann.press(third, "Accept");
  await table.card(0);
  expect(await said(bob.command("turns"))).toBe(`Bex: Ash v Bex (spar) in <#${channel.id}>`);
  expect(await said(cy.command("turns"))).toBe("Nothing waits for you.");
  expect(await said(cy.command("fight"))).toMatch(/^Spar to 40[\s\S]*Waiting for Ash and Bex/);
});

test("each fighter chooses what to bring", async () => {
  const sheet = "dice: 4d50, mods: [{kind: offense, bonus: 2, name: sword}, {kind: defense, bonus: 1, name: ring}]";
  const table = await startCommunity("proctor", { Ash: ["ann", sheet], Bex: ["bob", sheet] });
  const { ann, bob, server } = table;
  await ann.command("challenge", { opponent: "Bex", terms: "mods: true", bring: "mods: [sword]" });
  await bob.submit(await bob.press(await table.post(/challenges/), "Accept + mods"), { bring: "mods: [ring]" });
  const { entries } = await server.get(`/fights/${fightOn(await table.card(0))}/record`, await table.logIn(ann));
  expect(entries[0].setup.fighters).toMatchObject([{ mods: [{ name: "sword" }] }, { mods: [{ name: "ring" }] }]);
});

test("allies share a side, and each fighter has a gauge", async () => {
  const table = await startCommunity("clans", {
    Ash: ["ann", GUARD],
    Bex: ["bob", GUARD],
    Cid: ["cy", GUARD.replace("Dusk", "Dawn")],
  });
  await table.ann.command("challenge", { opponent: "Cid", allies: "Bex", type: "battle" });
  const invitation = structuredClone(await table.post(/challenges/));
  for (const player of [table.bob, table.cy]) await player.press(invitation, "Accept");
  const card = await table.card(0);
  expect(textOf(card)).toMatch(/Bex · health ▰{10} (\d+)\/\1 · .*side Ash/);
  // Cid alone has two foes to choose from, and may add what is usually left out.
  const [, chosen] = labelsOf((await table.cy.press(card, "My moves")).message);
  const targets = await table.cy.press((await table.cy.press(card, "My moves")).message, chosen);
  await table.cy.choose((await table.cy.choose(targets.message, "Bex")).message, "With disadvantage");
  expect(textOf(await table.card(1))).toMatch(/Cid.*Bex[\s\S]*2d20|disadvantage/);
});

test("procedures roll in the channel's scene, with a form for what they need", async () => {
  const { ann, mod, post } = await startCommunity("clans", { Ash: ["ann", GUARD] });
  const offered = async (who) => (await who.suggest("do", { procedure: "" }, "procedure")).map(({ value }) => value);
  expect(await offered(ann)).toEqual(expect.arrayContaining(["risk", "patrol", "heal", "skills"]));
  expect([await offered(ann), await offered(mod)].map((each) => each.includes("level-up"))).toEqual([false, true]);

  const skill = await ann.submit(await ann.command("do", { procedure: "skills" }), {
    details: "skills: [str]",
    post: "Ash heaves a _log_.",
  });
  expect(textOf(await post(receiptIn(skill.message)))).toMatch(/^Ash rolls Strength: 1d20 \[\d+\]/);
  await post(/^Ash\nAsh heaves a _log_\.$/);
  expect(await said(ann.command("character show"))).toContain("xp-str: 1");
  const hunt = await ann.command("do", { procedure: "catch" });
  expect(textOf(await post(receiptIn(hunt.message)))).toMatch(/🎲 .*1d\d+ \[\d+\]/u);
  expect(await said(ann.command("do", { procedure: "daily" }))).toBe("Only staff may do this.");
  expect(await said(ann.command("do", { procedure: "catch", details: "faces: [20]" }))).toContain("rolls the dice");
  expect(await said(ann.command("do", { procedure: "patorl" }))).toContain('did you mean "patrol"');
});

test("staff retract, disqualify, overrule and answer a dispute, but never in their own fight", async () => {
  const table = await startCommunity("proctor", ROLLERS);
  const { ann, bob, cy, mod, discord, card, post } = table;
  const reason = "Wrong window.";
  await moveOn(table, await table.begin(["Ash", "Bex"]));
  expect(await said(cy.command("staff retract", { reason }))).toMatch(/^Only referees and staff/);
  const playingStaff = ann.with({ roles: [discord.staffRole] });
  expect(await said(playingStaff.command("staff void", { reason }))).toMatch(/^Ash is your character/);
  await mod.command("staff retract", { reason });
  expect(awaitedOn(await card(2))).toEqual(["Ash", "Bex"]);

  const warning = await mod.press((await mod.press(await card(2), "My moves")).message, "Warn for disruption");
  await mod.submit(await mod.choose(warning.message, "Bex"), { reason: "Spamming" });
  await post(/Bex.*Spamming/);
  await mod.command("staff disqualify", { fighter: "Bex", reason });
  await post(/disqualifies Bex[\s\S]*Ash wins/);
  await bob.command("dispute", { reason: "It was my cat." });
  expect(await said(mod.command("staff queue"))).toBe("dispute in Ash v Bex (spar): It was my cat.");
  await mod.command("staff overrule", { outcome: "win", winners: "Bex", reason: "It was the cat." });
  await post(/overrules the result[\s\S]*Bex wins/);
  const [{ value: task }] = await mod.suggest("staff close", { task: "" }, "task");
  await mod.command("staff close", { task, reason: "Overruled." });
  expect(await said(mod.command("staff queue"))).toBe("Nothing waits for staff.");

  await ann.command("challenge", { opponent: "Cid" });
  await mod.command("staff challenge", { ruling: "call-off", reason });
  await post(/Ash's challenge to Cid has lapsed/);
  await mod.command("staff scene", { name: "Morning" });
  await post(/A new scene begins: Morning/);
});

test("a lion joins with /move, and staff give more time", async () => {
  const lion = "ageMonths: 48, size: large";
  const table = await startCommunity("pride", { Ash: ["ann", lion], Bex: ["bob", lion], Cid: ["cy", lion] });
  const { ann, cy, mod, post, card } = table;
  await table.begin(["Ash", "Bex"], { type: "dominance", terms: "minWords: 0" });
  await ann.press(await card(0), "Post round 1");
  await card(1);
  expect(await said(cy.command("move", { step: "join", details: "side: Bex", post: "Cid leaps in." }))).toContain(
    "Receipt",
  );
  expect(textOf(await card(2))).toMatch(/^Cid · .*side Bex/m);
  expect(await said(mod.command("staff clock", { order: "extend", hours: -1, reason: "Exams." }))).toContain("over 0");
  await mod.command("staff clock", { order: "extend", hours: 24, reason: "Exams." });
  await post(/gives more time until .*: Exams\./);
});

test("/odds gives the chances of a challenge and of a fight, unless the community hides them", async () => {
  const table = await startCommunity("proctor", ROLLERS);
  const { ann, bob, cy, owner, server, post } = table;
  await ann.command("challenge", { opponent: "Bex" });
  const invitation = structuredClone(await post(/challenges/));
  const before = await cy.press(invitation, "Odds");
  // Their dice are the same, so their chances are.
  expect(before.text).toMatch(/^Odds: Ash's challenge \(spar\)\nExact.*Ash: (\d\d\.\d%).*Bex: \1/s);
  expect([before.isPrivate, await said(cy.command("odds"))]).toEqual([true, before.text]);
  await bob.press(invitation, "Accept");
  await table.card(0);
  expect(await said(cy.command("odds"))).toMatch(/^Odds: Ash v Bex \(spar\).*Ash: (\d\d\.\d%).*Bex: \1/s);

  const token = await table.logIn(owner);
  const [{ id }] = (await server.get("/account", token)).communities;
  expect((await server.call("PATCH", `/communities/${id}`, { token, body: { hideOdds: true } })).status).toBe(200);
  expect(await said(cy.command("odds"))).toBe("This community has chosen not to show odds.");
  await cy.command("challenge", { opponent: "Ash" });
  expect(labelsOf(await post(/Cid challenges/))).not.toContain("Odds");
});

test("a tournament is drawn, fought in the channel and won", async () => {
  const table = await startCommunity("proctor", ROLLERS);
  const { ann, bob, cy, mod, post } = table;
  const cup = { name: "The Cup", entrants: "Ash, Bex, Cid", type: "spar" };
  expect(await ann.command("tournament open", cup)).toMatchObject({ isPrivate: true, text: "Only staff may do this." });
  const drawn = await mod.command("tournament open", cup);
  expect(drawn).toMatchObject({ isPrivate: false, text: expect.stringMatching(/Ash has a bye\n- Bex v Cid has not/) });
  expect(await said(mod.command("tournament match", { fighter: "Ash" }))).toBe("Ash has a bye.");
  await mod.command("tournament match", { fighter: "cid" });
  const card = await post(/The Cup, round 1: Bex v Cid begins/);
  expect(card.pinged.toSorted()).toEqual([bob.id, cy.id]);
  await bob.press(card, "Roll initiative");
  await table.card(1);
  await mod.command("staff disqualify", { fighter: "Cid", reason: "Absent." });
  await cy.command("dispute", { reason: "I was here." });
  await mod.command("tournament review", { fighter: "Cid", mistake: true, reason: "So they were." });
  expect(await said(cy.command("tournament rematch", { wanted: false }))).toContain("Bex goes on");
  expect(await said(mod.command("tournament next-round"))).toMatch(/Round 2 of 2\n- Ash v Bex/);
  await mod.command("tournament walkover", { fighter: "Ash", reason: "Bex withdrew." });
  expect(await said(ann.command("tournament show", { tournament: "the cup" }))).toContain("Ash is the champion.");
});
