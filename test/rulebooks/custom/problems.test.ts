import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, Refusal } from "../../../src/basics/refusal.ts";
import { seededDice } from "../../../src/dice/random.ts";
import { loadRulebook } from "../../../src/rulebooks/custom/load.ts";
import { TEMPLATES } from "../../../src/rulebooks/custom/templates.ts";
import { chanceOf, checkRandomPlay, fillOffer, startFight } from "../../support/random-play.ts";
import { fight, fileOf, load } from "./support.ts";

const BASE = "sheet: { might: 2, class: [mage, rogue] }\ngauges: { health: 10 }\neffects: { poison: }\n";
const doing = (steps) => `${BASE}actions:\n  attack:\n    do:\n      ${steps}`;
const PAIR = { type: "fight", fighters: [{ name: "Ash" }, { name: "Bex" }] };

/** The ▸ in each file marks where its problem must be reported. */
test.each([
  [doing("- target.▸helth -= 1"), 'did you mean "health"?'],
  [doing("- x = 1d6 + ▸might"), 'did you mean "me.might"?'],
  [doing('- "x = \\"a\\" == \\"a\\" ? 1 : ▸trget.might"'), 'did you mean "target"?'],
  [doing("- >\n        x = 1 +\n        me.▸mihgt"), 'did you mean "might"?'],
  [doing("- x = ▸flor(2)"), 'did you mean "floor"?'],
  [doing("- x = 3d6.▸cuont(d, d > 1)"), 'did you mean "count"?'],
  [doing("- x = me.class == ▸'mgae'"), 'did you mean "mage"?'],
  [doing("- x = me.move in [▸'atack']"), 'did you mean "attack"?'],
  [doing("- { give: ▸posion, to: target }"), 'did you mean "poison"?'],
  [doing("- ▸damage += 1"), 'Nothing has set "damage"'],
  [doing("- ▸me.might += 1"), "only gauges"],
  [doing("- ▸target = me"), "already means"],
  [doing("- x = 1 + ▸me.class"), "is a word, but here it must be a number"],
  [doing("- { if: ▸me.might, then: x = 1 }"), "Compare it"],
  [doing("- x = 1\n      - x = ▸true"), "must be a number"],
  [doing("- { if: me.might ▸= 2, then: x = 1 }"), "write =="],
  [doing("- x = (me.might)▸d6"), "roll(count, sides)"],
  [doing("- x = ▸5000d6"), "at most 1,000 dice"],
  [doing("- x = ▸2d1!"), "explode for ever"],
  [doing("- ▸x = true ? 1 : 2"), "double quotes"],
  [doing("- if: ▸!target.poison\n        then: x = 1"), 'write "not"'],
  [doing("- { if: max(1, ▸2) > 1, then: x = 1 }"), "double quotes"],
  [doing("- ▸if: true\n      - then: x = 1"), "share one dash"],
  [doing("- { if: true, ▸thne: x = 1 }"), 'did you mean "then"?'],
  [doing('- say: "Ouch, {me.▸nmae}"'), 'did you mean "name"?'],
  [`${BASE}derived:\n  x: ▸me.might > 1 ? 1 : 2`, "double quotes"],
  [`${BASE}derived: { x: ▸1d6 }`, "only in steps"],
  [`${BASE}derived: { ▸hit points: 1 }`, "such as hitPoints"],
  [`${BASE}▸trns: {}`, 'did you mean "turns"?'],
  [`${BASE}turns: { order: ▸secert }`, 'did you mean "secret"?'],
  [`${BASE}end: { rounds: ▸me.might }`, "about the whole fight"],
  [`${BASE}actions: { go: { cost: { ▸helth: 1 } } }`, 'did you mean "health"?'],
  [`${BASE}actions: { go: { reactions: [▸dodg] } }\nreactions: { dodge: }`, 'did you mean "dodge"?'],
  [`${BASE}actions: { ▸forfeit: }`, "already has the step"],
  [`${BASE}actions: { ▸retract: }`, "already means"],
  [doing("- x = 1d6 ▸x 2"), "write *"],
  [doing("- x = 10▸%"), "* 0.1"],
  [doing("- x = 4▸dF"), "4d3 - 8"],
  [doing("- { if: true, then: x = 1, ▸elif: false }"), "under the else"],
  [doing("- x = d▸%"), "d100"],
  [doing("- x = 4▸d6r1"), "while"],
  [doing("- { if: 1d6 ▸=> 2, then: x = 1 }"), ">= or <="],
  [doing("- { if: 1d6 > 2 ▸AND true, then: x = 1 }"), "small letters"],
  [doing("- { if: true, then: x = 1 }\n      - ▸else: x = 2"), "with no dash of its own"],
  [`${BASE}tables: { t: { 1-5: 1, 5-9: ▸2 } }`, "1-5 and 5-9 overlap"],
  [`${BASE}tables: { t: { mage: 1, rouge: 2 } }\nderived:\n  x: t[▸me.class]`, 'none for "rogue"'],
  [`${BASE}routines: { a: { run: ▸a } }\nactions: { go: { do: { run: a } } }`, "run itself"],
  ["sheet: { health: 3 }\nderived: { full: me.health * 2 }\ngauges: { health: ▸me.full }", "me.sheet.NAME"],
  ["sheet: { might: { default: ▸9, max: 5 } }", "at most 5"],
  ["gauges: { a: 1, ▸a: 2 }", "given twice"],
  ["gauges:\n\thealth: 1 + ▸nope", 'no "nope"'],
  [doing("- { if: true, ▸do: x = 1 }"), "comes then"],
  [doing("- ▸target.health: -1"), "-= 1"],
  [doing("- x = not ▸me.might > 1"), "put all of it in ( )"],
  [doing("- x = me.class == ▸mage"), "single quotes"],
  ["sheet: { weapon: 1d8 }\nactions: { go: { do: x = ▸me.weapon + 1 } }", "roll( )"],
  ["derived: { a: 1 + ▸me.b, b: 1 }", "only those above it"],
  ["tables:\n  t:\n    1,2: ▸5", "Write a range"],
  // Nothing of JavaScript's can be reached.
  [doing("- x = me.▸constructor"), 'no "constructor"'],
  [doing("- x = me.▸__proto__"), 'no "__proto__"'],
  [doing("- x = ▸globalThis"), 'no "globalThis"'],
  [doing("- x = me.name.▸length"), 'no "length"'],
  [doing("- x = me.name.▸matches('(a+)+$')"), 'no function "matches"'],
  [doing("- x = me[▸me.name]"), "a choice among names"],
  [doing("- { run: ▸toString }"), 'no routine "toString"'],
  [`${BASE}tables: { t: { a: 1 } }\nderived: { x: t.▸valueOf }`, 'no "valueOf"'],
  ["sheet: { ▸__proto__: 1 }", "__proto__"],
  ["sheet: { ▸constructor: 1 }", "already means"],
])("problem %#: %j", (marked, words) => {
  const before = marked.split("▸")[0].split("\n");
  const [problem] = loadRulebook(fileOf(marked.replace("▸", ""))).problems;
  expect(problem.message).toContain(words);
  expect(problem).toMatchObject({ line: before.length, column: before.at(-1).length + 1 });
});

test("each action's problem is reported", () => {
  const { problems } = loadRulebook(fileOf("actions:\n  a: { do: x = y }\n  b: { do: x = z }"));
  expect(problems.map(({ line }) => line)).toEqual([2, 3]);
});

const levels = (count, line) => Array.from({ length: count }, (_, level) => line(level)).join("\n");

test.each([
  ["nothing", "# soon\n", "empty"],
  ["house rules", "extends: pride", "not-a-rulebook"],
  ["a later format", "format: 2\nnewKey: 1", "newer-format"],
  ["a long file", `#${"x".repeat(100_000)}`, "too-large"],
  ["deep brackets", `a: ${"[".repeat(5000)}`, "too-deep"],
  ["deep dashes", `${"- ".repeat(5000)}a`, "too-deep"],
  [
    "aliases that multiply",
    `a0: &a0 [x, x]\n${levels(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`,
    "too-large",
  ],
  ["an alias inside itself", "a: &a [*a]", "too-deep"],
  ["many aliases", `a: &a 1\nb: [${"*a, ".repeat(101)}]`, "too-many-aliases"],
  [
    "reactions that multiply",
    fileOf(
      `reactions: { r: { choose: { ${levels(100, (n) => ` c${n}: false,`)} } } }\nactions:\n${levels(100, (n) => `  a${n}: { reactions: [r] }`)}`,
    ),
    "too-large",
  ],
  ["a long table", fileOf(`tables:\n  t:\n${levels(1001, (n) => `    ${n}: 1`)}`), "invalid-table"],
  ["a long formula", fileOf(doing(`- x = ${"1+".repeat(600)}1`)), "too-large"],
  ["a deep formula", fileOf(doing(`- x = ${"(".repeat(40)}1${")".repeat(40)}`)), "too-deep"],
  [
    "routines that multiply",
    fileOf(
      `actions: { go: { do: { run: r4 } } }\nroutines:\n  r0: x = 1\n${levels(4, (n) => `  r${n + 1}: [${`{ run: r${n} }, `.repeat(50)}]`)}`,
    ),
    "too-large",
  ],
])("%s is refused", (_, text, code) => expect(loadRulebook(text).problems).toMatchObject([{ code }]));

test.each([
  ["a long loop", doing("- { repeat: 1000000000, do: [] }"), "200,000 steps"],
  [
    "derived values that double",
    `derived:\n  v0: 1\n${levels(60, (n) => `  v${n + 1}: me.v${n} * me.v${n}`)}\nactions: { attack: { do: x = me.v60 } }`,
    "200,000 steps",
  ],
  ["a list that doubles", doing("- x = [1]\n      - { repeat: 99, do: x = x + x }"), "1,000 items"],
  ["a text that doubles", doing("- x = 'a'\n      - { repeat: 99, do: x = x + x }"), "500 characters"],
  ["endless working", doing("- { repeat: 5000, do: x = 1 }"), "2,000 changes"],
])("%s is stopped in play", (_, sections, words) => {
  expect(fight(sections, "Ash attack").refused).toMatchObject({
    code: "formula-failed",
    message: expect.stringContaining(words),
  });
});

test("a formula that fails harms nothing, and the fight goes on", () => {
  const { rulebook } = load(
    fileOf(`${doing("- target.health -= 3\n      - { give: poison, to: me }\n      - x = 1 / 0")}\n  wait:`),
  );
  const played = startFight(rulebook, PAIR);
  const before = structuredClone(played.state);
  expect(() => played.play({ by: "Ash", do: "attack" }, seededDice(1))).toThrow('"1 / 0" (actions › attack › do 3)');
  expect(played.state).toEqual(before);
  expect(played.play({ by: "Ash", do: "wait" }, seededDice(1)).events).not.toEqual([]);
});

test("where choices hang on one another, every offer can be taken and none is lost", () => {
  const { rulebook } = load(
    fileOf(`gauges: { health: 9, mana: 5 }
tables: { price: { spark: 1, storm: 4 } }
actions:
  cast:
    choose: { spell: [spark, storm], power: { min: 1, max: 3 }, flair: { several: [loud, bright] } }
    if: power != 2 and (target.name == 'Bex' or spell == 'spark')
    cost: { mana: "price[spell] * power" }
    do: target.health -= power`),
  );
  const script = { type: "fight", fighters: [...PAIR.fighters, { name: "Cid" }] };
  const offers = rulebook.prompt(startFight(rulebook, script).state).filter(({ optional }) => !optional);
  expect(offers.map(({ label, fields: [{ min, max, except }] }) => [label, min, max, except])).toEqual([
    ["Cast (Bex, spark)", 1, 3, [2]],
    ["Cast (Bex, storm)", 1, 1, undefined],
    ["Cast (Cid, spark)", 1, 3, [2]],
  ]);
  for (const seed of [1, 2, 3]) checkRandomPlay(rulebook, script, seed, { steps: 20 });
});

describe("a file as people save it", () => {
  const { text } = TEMPLATES.find(({ id }) => id === "poison-and-stuns");

  test.each([
    ["with a byte order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["with tabs", text.replace(/^(?: {2})+/gm, (indent) => "\t".repeat(indent.length / 2))],
    ["with no-break spaces", text.replaceAll(" ", "\u00A0")],
    ["with curly quotes", text.replace(/"(.*?)"/g, "“$1”")],
    ["with curly single quotes", text.replace("[parries]", "[‘parries’]")],
    ["in a chat's code fence", `\`\`\`yaml\n${text}\`\`\`\n`],
  ])("%s has the same rules", (_, saved) => expect(load(saved).definition).toEqual(load(text).definition));
});

test("a mangled template gives problems or plays, and never crashes", () => {
  const texts = TEMPLATES.map(({ text }) => text.split("tests:")[0].split(/(\W)/));
  const words = [...new Set(texts.flat())];
  let played = 0;
  const mangled = fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.constantFrom(...words));
  const property = fc.property(mangled, ([tokens, at, word]) => {
    const loaded = loadRulebook(tokens.with(at % tokens.length, word).join(""));
    if ("problems" in loaded) return void expect(loaded.problems[0].line).toBeGreaterThan(0);
    const [started, chance] = [attempt(() => startFight(loaded.rulebook, PAIR)), chanceOf(at)];
    if (started instanceof Refusal) return;
    played++;
    for (let step = 0; step < 12 && started.ending === undefined; step++) {
      const offer = chance.pick(loaded.rulebook.prompt(started.state).filter(({ optional }) => !optional));
      attempt(() => started.play(fillOffer(offer, chance), chance.dice));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(played).toBeGreaterThan(20);
});
