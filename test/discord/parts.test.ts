import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { DAY } from "../../src/basics/calendar.ts";
import { discordAddress } from "../../src/community/outside/discord-address.ts";
import { Backoff } from "../../src/discord/backoff.ts";
import { ENOUGH, fill } from "../../src/discord/fight/filling.ts";
import { asMany, clip, pack, plain } from "../../src/discord/text.ts";
import { makeKeys, parseKeys, suggestKeys } from "../../src/discord/typed-keys.ts";
import { keysOf } from "../../src/reports/reference.ts";
import { checkCommands, checkMessage, checkModal } from "./stand-in/limits.ts";

test.each([
  ["@everyone", "@\u200beveryone"],
  ["**x", "\\*\\*x"],
  ["<@&1> <t:0>", "\\<@\u200b&1> \\<t:0>"],
  ["[a](https://b.example)", "[a]\\(https:\u200b//b.example)"],
  ["# big\n> quote", "\\# big > quote"],
  ["-# small", "\\-# small"],
  ["1. first", "1\\. first"],
  ["53.1%", "53.1%"],
  ["4d6 [1, 2] - 3 > 4", "4d6 [1, 2] - 3 > 4"],
])("%j stays text", (typed, written) => expect(plain(typed)).toBe(written));

test("long texts are cut to fit without losing a letter or parting an escape", () => {
  const line = fc.string({ unit: fc.constantFrom(..."ab *\\🦁#"), maxLength: 300, size: "max" });
  const letters = (texts) => texts.join("").replace(/[\s\\]/g, "");
  const property = fc.property(fc.array(line), fc.integer({ min: 40, max: 200 }), (typed, length) => {
    const lines = typed.map(plain);
    const texts = pack(lines, length);
    expect(letters(texts)).toBe(letters(lines));
    for (const text of [...texts, asMany(lines, length), ...lines.map((each) => clip(each, length))]) {
      expect(text.length).toBeLessThanOrEqual(length);
      expect(text.isWellFormed()).toBe(true);
      expect(text.replace(/\\[\\*#]/g, "·")).not.toMatch(/[\\*]|^ *#/m);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test.each([
  ["target: 20, mods: true", { target: 20, mods: true }],
  ["target=20,dice:4d50", { target: 20, dice: "4d50" }],
  ["dice: {combat:2d38}, perks: [sleuth-3, medic-1]", { dice: { combat: "2d38" }, perks: ["sleuth-3", "medic-1"] }],
  ["# Its age\nmoons: 12\n# Its rank\nrank: \nstr: 2 # at most 5", { moons: 12, str: 2 }],
  ["# Only a hint\nplace: ", {}],
  ["Old Ash: {side: red}", { "Old Ash": { side: "red" } }],
  ['reason: "you, me: outside"', { reason: "you, me: outside" }],
])("%j is read as keys", (typed, keys) => {
  expect(parseKeys(typed)).toEqual(keys);
  expect(parseKeys(makeKeys(keys))).toEqual(keys);
});

test.each(["4d50", "skills: str, dex", "a: [1", "str: 2 dex: 3"])("%j is refused, not half read", (typed) => {
  expect(() => parseKeys(typed)).toThrow(/keys and values|needs a key/);
});

const SHEET = keysOf(() => ({
  moons: z.int(),
  rank: z.enum(["guard", "hunter"]),
  skills: z.array(z.enum(["str", "dex"])),
  with: z.array(z.string()),
  tame: z.boolean(),
}));

test.each([
  ["Moons: 12\nRank: Guard\nTame: Yes", { moons: 12, rank: "guard", tame: true }],
  ["skills: Str, dex, moons: 3", { skills: ["str", "dex"], moons: 3 }],
  ["# Which\nskills: str, dex", { skills: ["str", "dex"] }],
  ["moons=12 rank=guard with=Old Ash", { moons: 12, rank: "guard", with: ["Old Ash"] }],
  ["Moons 12, rank guard, skills str, dex", { moons: 12, rank: "guard", skills: ["str", "dex"] }],
  ['with: "a rank: b" moons: 3', { with: ["a rank: b"], moons: 3 }],
  ["with: Old Ash", { with: ["Old Ash"] }],
  ['with: ["Ash, the Red", Bex]', { with: ["Ash, the Red", "Bex"] }],
])("%j is read as a phone types it", (typed, keys) => expect(parseKeys(typed, SHEET)).toEqual(keys));

test("a value alone is for the one key that is needed", () => {
  const keys = keysOf(() => ({ place: z.string(), with: z.array(z.string()).optional() }));
  expect(parseKeys("Old Marsh", keys)).toEqual({ place: "Old Marsh" });
  expect(() => parseKeys("12", SHEET)).toThrow('such as "moons: …, rank: …"');
});

test("what is not a list is not made one, and a key is not taken twice", () => {
  expect(() => parseKeys("rank: guard, hunter", SHEET)).toThrow("needs a key");
  expect(() => parseKeys("moons: 1, Moons: 2", SHEET)).toThrow("given twice");
});

test.each([
  ["moons: 12, r", ["moons: 12, rank:"]],
  ["moons: 12, rank:", ["moons: 12, rank: guard", "moons: 12, rank: hunter"]],
  ["tame: t", ["tame: true", "tame: t", ...["moons", "rank", "skills", "with"].map((key) => `tame: t, ${key}:`)]],
])("after %j, each suggestion shows just what it sends", (typed, values) => {
  expect(suggestKeys(SHEET, typed)).toEqual(values.map((value) => ({ label: value, value })));
});

test.each([
  [undefined, "https://discord.com/api"],
  ["http://127.0.0.1:9", "http://127.0.0.1:9/api"],
  ["http://127.0.0.1:9/api/", "http://127.0.0.1:9/api"],
  ["http://127.0.0.1:9/proxy/api/v10/", "http://127.0.0.1:9/proxy/api"],
])("DISCORD_API_URL=%s is %s", (given, address) => expect(discordAddress(given)).toBe(address));

test("a list offers only what its budgets still allow", () => {
  const choices = [1, 2, 3].map((size) => ({ value: size, label: `${size} dice`, costs: { dice: size } }));
  const split = {
    name: "split",
    label: "Parts",
    kind: "list",
    min: 2,
    max: 2,
    choices,
    budgets: { dice: 4 },
    spendAll: ["dice"],
  };
  const offered = (picks) => fill([split], picks).question?.options.map(({ label }) => label);
  expect([offered(""), offered("0"), offered("02")]).toEqual([["1 dice", "2 dice", "3 dice"], ["3 dice"], undefined]);
  expect(fill([split], "02").values).toEqual({ split: [1, 3] });
  for (const picks of ["22", `0${ENOUGH}`, "?"]) expect(() => fill([split], picks)).toThrow("not one of the choices");
});

test("a gateway that never holds is given far fewer than 1,000 sessions a day", () => {
  for (const lasting of [0, 30_000, 90_000, 1_200_001]) {
    const backoff = new Backoff(1000);
    let sessions = 0;
    for (let now = 0; now < DAY; now += backoff.next(now) + lasting) sessions += 1;
    expect(sessions).toBeLessThan(300);
  }
});

test("the stand-in refuses what Discord would", () => {
  const button = (custom_id) => ({ type: 2, style: 1, label: "Go", custom_id });
  const row = (...components) => ({ type: 1, components });
  const embed = { description: "x".repeat(3001) };
  for (const message of [
    {},
    { content: "x".repeat(2001) },
    { embeds: [embed, embed] },
    { components: [row(button("a"), button("a"))] },
    { components: [row(button("a".repeat(101)))] },
    { components: [row(...[..."abcdef"].map(button))] },
    { components: [..."abcdef"].map((id) => row(button(id))) },
  ])
    expect(() => checkMessage(message)).toThrow();
  expect(() => checkModal({ title: "x".repeat(46), custom_id: "a", components: [] })).toThrow("title");
  const options = [false, true].map((required) => ({ name: `${required}`, description: "x", required }));
  expect(() => checkCommands([{ name: "roll", description: "x", options }])).toThrow("come first");
});
