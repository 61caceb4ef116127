import { describe, expect, test } from "vitest";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { chanceOf } from "../support/random-play.ts";
import { eventually } from "../support/server.ts";
import { DIALECTS } from "../support/stores.ts";
import { controlsOf, inputsOf, labelsOf, rawTextOf, textOf } from "./stand-in/user.ts";
import {
  awaitedOn,
  fightOn,
  followThrough,
  moveOn,
  PROSE,
  playOut,
  receiptIn,
  startCommunity,
  withCharacters,
} from "./table.ts";

const FIGHTS = {
  proctor: { sheet: "dice: 4d50", type: "spar", terms: "target: 20" },
  pride: { sheet: "ageMonths: 48, size: large", type: "minor-maim" },
  clans: { sheet: "moons: 35, rank: guard, str: 2, dex: 3, bot: 2, per: 2", type: "duel", liked: /attack/i },
  isles: { sheet: "dice: {combat: 2d38}", type: "duel", liked: /combat|attack/i },
  sins: { sheet: "sin: true", type: "exhibition", official: "Wrath" },
};

async function pair(rulebook, dialect) {
  const { sheet, official } = FIGHTS[rulebook];
  const referee = official && { [official]: ["cy", "sin: true"] };
  const table = await startCommunity(rulebook, { Ash: ["ann", sheet], Bex: ["bob", sheet], ...referee }, dialect);
  if (official) await table.mod.command("do", { procedure: "approve-referee", details: `referee: ${official}` });
  return table;
}

test.each(shelf.map(({ id }) => id))("a whole %s fight is played with buttons", { timeout: 600_000 }, async (id) => {
  const { sheet: _, liked, ...options } = FIGHTS[id];
  const table = await pair(id);
  const first = await table.begin(["Ash", "Bex"], options);
  const fight = { id: fightOn(first) };
  const last = await playOut(table, first, liked);

  const token = await table.logIn(table.ann);
  const told = table.posts().slice(table.posts().indexOf(first)).filter(receiptIn);
  const { entries } = await table.server.verified(fight, { token, receipts: told.map(receiptIn) });
  expect(told.map((each) => parseInt(receiptIn(each), 10))).toEqual(entries.map(({ index }) => index));
  for (const { index, rolls = [], working } of entries) {
    for (const { faces } of rolls) expect(textOf(told[index])).toContain(`[${faces.join(", ")}]`);
    for (const { text } of working) expect(textOf(told[index])).toContain(text);
  }
  const verdict = await table.server.get(`/fights/${fight.id}`, token);
  expect(verdict.status).toBe("finished");
  expect(textOf(last)).toContain(verdict.winners.length === 0 ? "A tie" : `${verdict.winners[0]} wins`);
  expect(last.pinged).toEqual([]);
  await eventually(() =>
    expect(table.posts().filter(({ embeds }) => /Waiting|Answer by/.test(embeds[0]?.description))).toEqual([]),
  );
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("one fight is played from Discord and the web at once, and only whoever is next is pinged", async () => {
    const table = await pair("pride", dialect);
    const { ann, bob, server } = table;
    const first = await table.begin(["Ash", "Bex"], { type: "minor-maim" });
    const [fight, token] = [fightOn(first), await table.logIn(bob)];
    await ann.submit(await ann.press(first, "Post round 1"), { "post-1": PROSE });
    const second = await table.card(1);
    expect(second.pinged).toEqual([bob.id]);
    const form = await bob.press(second, "Post round 1");

    const { receipt } = await server.post(
      `/fights/${fight}/actions`,
      { do: "post", text: `From afar. ${PROSE}` },
      token,
    );
    const third = await table.card(2);
    expect([receiptIn(third), third.pinged]).toEqual([receipt, [ann.id]]);
    expect(textOf(table.posts().at(-2))).toBe(`Bex\nFrom afar. ${PROSE}`);
    expect(await bob.submit(form, { "post-1": PROSE })).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining("not your turn"),
    });

    await ann.submit(await ann.press(third, "Post round 2"), { "post-1": PROSE });
    await table.card(3);
    expect(await server.get(`/fights/${fight}`, token)).toMatchObject({ actions: 3, waitingFor: ["Bex"] });
  });
});

test("a wrong press gets a private reason, and changes nothing", async () => {
  const table = await pair("proctor");
  const { ann, bob, cy, players } = table;
  const first = await table.begin(["Ash", "Bex"], {
    type: "spar",
    terms: "target: 100, instants: false, doubles: false, selfies: false",
  });
  expect(first.pinged.toSorted()).toEqual([ann.id, bob.id]);
  const opening = structuredClone(first);
  let card = await moveOn(table, first);
  while (labelsOf(card).includes("Roll initiative")) card = await moveOn(table, card);
  const [next] = awaitedOn(card);
  const [mover, other] = [players[next], next === "Ash" ? bob : ann];
  const posts = table.posts().length;
  const refusal = async (pressing) => {
    const { isPrivate, text } = await pressing;
    expect(isPrivate).toBe(true);
    return text;
  };
  expect(await refusal(cy.press(card, "Attack"))).toBe("You have no character in this fight.");
  expect(await refusal(other.press(card, "Attack"))).toBe(`It is not your turn: the fight waits for ${next}.`);
  expect(await refusal(mover.press(opening, "Roll initiative"))).toMatch(/^The fight has moved on/);
  expect(table.posts()).toHaveLength(posts);

  // The same button is on offer again two moves later, but not from the card that has been used.
  const used = structuredClone(card);
  await moveOn(table, await moveOn(table, card, undefined, /Attack/), undefined, /Attack/);
  expect(await refusal(mover.press(used, "Attack"))).toMatch(/^The fight has moved on/);
});

test("a short post is refused and kept, and giving up is asked about twice", async () => {
  const table = await pair("pride");
  const { ann, bob } = table;
  const card = await table.begin(["Ash", "Bex"], { type: "minor-maim" });
  const short = await ann.submit(await ann.press(card, "Post round 1"), { "post-1": "Ash *pounces*." });
  expect(short).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/^Ash's post has 2 words.*Nothing was rolled/),
  });
  await table.server.stop();
  await table.start();
  const form = await ann.press(short.message, "Go on writing");
  expect(inputsOf(form.modal)[0].value).toBe("Ash *pounces*.");
  const long = "roar ".repeat(800).trim();
  await ann.submit(form, { "post-1": long, "post-2": long });
  const next = await table.card(1);
  expect(table.posts().map(textOf).join(" ").match(/roar/g)).toHaveLength(1600);

  const asked = await bob.press(next, "Forfeit");
  expect(asked).toMatchObject({ isPrivate: true, text: "Forfeit ends the fight for Bex. Are you sure?" });
  await bob.press(asked.message, "Yes: Forfeit");
  expect(textOf(await table.card(2))).toContain("Bex forfeits in round 1.");
});

test("buttons and half-made moves still work after a restart", async () => {
  const table = await pair("sins");
  let card = await table.begin(["Ash", "Bex"], { type: "exhibition", official: "Wrath" });
  await table.server.stop();
  await table.start();
  const guess = await table.ann.press(card, "Guess the d100");
  expect((await table.ann.submit(guess, { number: "many" })).text).toMatch(/whole number from 1 to 100, but is "many"/);
  while (labelsOf(card).includes("Guess the d100") || labelsOf(card).includes("Surprise attack"))
    card = await moveOn(table, card);
  const player = table.players[awaitedOn(card)[0]];
  const menu = await player.press(card, "Take your turn");
  const halfway = await player.choose(menu.message, /attack/i);
  expect(halfway.text).toMatch(/Actions, in order: attack/i);
  await table.server.stop();
  await table.start();
  const done = await followThrough(player, halfway, chanceOf("restart"));
  await table.post(receiptIn(done.message));
});

test("a battle of twenty with long and hostile names fits, and stays text", { timeout: 600_000 }, async () => {
  const hostile = ["@everyone", "**x", "<@&1> `y", "[z](https://example.org)", "# Big_one_", "||@here"];
  const names = [...hostile, ...Array.from({ length: 14 }, (_, at) => `${at} ${"*🦁".repeat(32)}`)];
  const table = await startCommunity("proctor", { Judge: ["cy", "dice: 2d20"] });
  const people = names.map((name, at) => [name, [table.person(`player${at}`), "dice: 8d50"]]);
  const { players } = await withCharacters(table, Object.fromEntries(people));
  const [challenger, ...others] = names.map((name) => players[name]);
  const opponent = others.map(({ id }) => `<@${id}>`).join(" ");
  const options = { opponent, type: "mass-spar", official: "Judge", terms: "splits: true" };
  expect((await challenger.command("challenge", options)).text).toBe("Your challenge is made.");
  const invitation = structuredClone(await table.post(/challenges/));
  expect(invitation.pinged).toHaveLength(20);
  for (const player of [...others, table.cy]) await player.press(invitation, "Accept");
  const first = structuredClone(await table.card(0));
  expect(first.pinged).toHaveLength(20);
  expect(first.embeds[0].description.match(/dice 8d50/g)).toHaveLength(20);
  for (const name of hostile) expect(textOf(first)).toContain(name);

  await challenger.press(first, "Roll initiative");
  expect((await table.card(1)).pinged).toEqual([]);
  // The rest roll from the first card at once. Ties roll again.
  await Promise.all(others.map((player) => player.press(first, "Roll initiative")));
  const token = await table.logIn(challenger);
  const look = () => table.server.get(`/fights/${fightOn(first)}`, token);
  let fight = await look();
  for (; fight.offers.some((offer) => offer.do === "initiative"); fight = await look())
    await players[fight.waitingFor[0]].press(await table.card(fight.actions), "Roll initiative");
  const [card, next] = [await table.card(fight.actions), players[fight.waitingFor[0]]];
  const split = await next.press(card, "Attack, split");
  // 1 to 7 dice at each of 19 others are more choices than one message holds.
  const choices = () => controlsOf(split.message).flatMap(({ options = [] }) => options).length;
  expect(choices()).toBe(100);
  await next.press(split.message, "More choices");
  expect(choices()).toBe(19 * 7 - 100);
  await table.post(receiptIn((await followThrough(next, split, chanceOf("split"))).message));
  expect(labelsOf((await table.cy.press(first, "My moves")).message).join()).toMatch(/Skip/);

  const ids = [table.cy, ...Object.values(players)].map(({ id }) => id);
  for (const message of table.discord.messages) {
    const unescaped = rawTextOf(message).replace(/\\./g, "·");
    expect(unescaped).not.toMatch(/@everyone|@here|<@&1>|\]\(|\|\||^# |\*\*x|`y/m);
    expect(ids).toEqual(expect.arrayContaining(message.pinged));
  }
});
