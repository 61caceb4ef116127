import { describe, expect, test } from "vitest";
import { makeMove, NAMES } from "../../../src/rulebooks/sins/moves.ts";
import { declarationsIn } from "../../../src/rulebooks/sins/reading/declared.ts";
import { figuresIn } from "../../../src/rulebooks/sins/reading/figures.ts";
import { guessesIn } from "../../../src/rulebooks/sins/reading/guesses.ts";
import { toldIn } from "../../../src/rulebooks/sins/reading/prose.ts";

const shown = (slots) =>
  slots.map(({ kinds, mp }) => kinds.map((kind) => (mp ? makeMove({ kind, mp }) : NAMES[kind])).join("|")).join(", ");

describe("a declaration", () => {
  test.each([
    ["Attack, then Defence", "Attack, Defence"],
    ["**attack** and **defense**", "Attack, Defence"],
    ["1. Attack 2. Attack Spell (10 MP)", "Attack, Attack Spell (10 MP)"],
    ["1) Spell 5\n2) Defend", "Attack Spell (5 MP), Defence"],
    ["Attack, 10 MP Attack Spell", "Attack, Attack Spell (10 MP)"],
    ["Attack Spell, 8 MP, then Attack", "Attack Spell (8 MP), Attack"],
    ["Attack Spell 10MP, Healing Spell 20MP", "Attack Spell (10 MP), Healing Spell (20 MP)"],
    ["Heal (ten MP) & Attack (5)", "Healing Spell (10 MP), Attack"],
    ["Attack x2", "Attack, Attack"],
    ["Two attacks", "Attack, Attack"],
    ["+HP item, then Defence", "+HP item, Defence"],
    ["Item (+HP), Item: Atk", "+HP item, Atk item"],
    ["Item: +MP, Item (Drain HP)", "+MP item, Drain HP item"],
    ["Attack + MP Atk + Sin Rage", "Attack, MP Atk item, Sin Rage item"],
    ["Atk, Def", "Attack|Atk item, Defence"],
    ["Surprise Attack: Attack Spell (7 MP)", "Attack Spell (7 MP)"],
    ["He swings [Attack] and hides [Defence].", "Attack, Defence"],
    ["I attack. Actions: Defence, Defence", "Defence, Defence"],
    ["Ash: Attack, then Defence", "Attack, Defence"],
    ["The wounds close.\nSpell (5 MP)", "Attack Spell (5 MP)|Healing Spell (5 MP)"],
    ["Items: +HP, Atk", ""],
    ["Next turn: Attack, Attack", ""],
    ["No attack, no defence", ""],
    ['"Attack! Defend!"', ""],
  ])("%j is %j", (text, actions) => {
    expect(shown(declarationsIn(text.replace("Ash", "Xself")).flat())).toBe(actions);
  });
});

describe("a story", () => {
  test.each([
    ["Xself attacks Xfoe, then raises his shield.", "Attack, Defence"],
    ["Xself slashes at Xfoe twice.", "Attack, Attack"],
    ["Xself reels from Xfoe's attack. He defends and attacks.", "Defence, Attack"],
    ["Xself doesn't attack. He defends, then defends again.", "Defence, Defence"],
    ["Xself attacks before casting a spell at Xfoe, spending 9 MP.", "Attack, Attack Spell (9 MP)"],
    ["After defending, Xself attacks.\nHP: 900 MP: 40", "Defence, Attack"],
    ["Surprise attack! Xself hurls a fireball (10 MP).", "Attack Spell (10 MP)"],
    ["Xself performs a physical attack followed by a defensive move.", "Attack, Defence"],
    ["Xself uses an attack followed by an offensive spell (6 MP).", "Attack, Attack Spell (6 MP)"],
  ])("%j is %j", (text, actions) => {
    const { slots, footing } = toldIn(text);
    expect([shown(slots), footing === "loose"]).toEqual([actions, false]);
  });

  test.each([
    "Xself attacks after defending.",
    "Before attacking, Xself defends.",
    "Xself attacks, but first he defends.",
    "Xself dodges the blow and attacks.",
    "Xself lunges and slashes at Xfoe.",
    "Xself pretends to attack, then defends.",
    "Xself strikes a pose, then attacks.",
    "Xself attacks and lowers his guard.",
    "Mira attacks, but Kael defends.",
    "Xself attacks and defends, then melts into the wall.",
    "Xself attacks. Next turn he will defend.",
    "Xself attacks. He will defend next turn.",
  ])("%j is not trusted", (text) => {
    expect(toldIn(text).footing).toBe("loose");
  });
});

describe("the referee's standings", () => {
  const both = [
    { label: "Ash", gauges: { health: 995, mana: 90 } },
    { label: "Bex99", gauges: { health: 1815, mana: 100 } },
  ];
  const merged = (text) => {
    const standings = new Map();
    for (const { label, gauges } of figuresIn(text, ["Ash", "Bex99"]).announced) {
      standings.set(label, { ...standings.get(label), ...gauges });
    }
    return [...standings].map(([label, gauges]) => ({ label, gauges }));
  };

  test.each([
    "Ash: 995 HP, 90 MP. Bex99: 1,815 HP, 100 MP.",
    "Ash 995HP/90MP | Bex99 1815HP/100MP",
    "Ash - HP: 995/2000 MP: 90/200\nBex99 - HP: 1815/2000 MP: 100/200",
    "Ash is now at 995 HP and 90 MP, and Bex99 has 1815 HP and 100 MP left.",
    "Ash spends 10 MP. Bex99 loses 155 HP.\nAsh (995 HP, 90 MP) vs Bex99 (1815 HP, 100 MP)",
    "Attack Spell: 7 x 10 MP = 70\nAsh: 995 HP, 100 - 10 = 90 MP\nBex99: 1885 -> 1815 HP, 100 MP",
    "HP: Ash 995, Bex99 1815\nMP: Ash 90, Bex99 100",
    "Kael (Ash): 995 HP 90 MP\nBex99 (Mira): 1815 HP 100 MP",
    "Ash: 995 HP, 90 MP / Bex99: 1815 HP, 100 MP",
    "Ash HP: 995, Ash MP: 90, Bex99's HP is 1815, Bex99's MP is 100",
  ])("%j", (text) => {
    expect(merged(text)).toEqual(both);
  });

  test.each([
    "Ash hits Bex99 for 30 HP.",
    "Bex99: -30 HP",
    "Ash: 10 MP spell",
    "Ash heals 20 HP",
    "Ash deals Bex99 30 HP of damage",
    "Ash hits Bex99 with 10 MP.",
    "Ash casts at Bex99 (10 MP).",
  ])("%j gives none", (text) => expect(merged(text)).toEqual([]));

  test("can end a sentence", () => {
    expect(merged("Bex99 takes 30 damage and is down to 970 HP.")).toEqual([
      { label: "Bex99", gauges: { health: 970 } },
    ]);
  });
});

test.each([
  ["I guess 42.", 42],
  ["Forty-two, and this one is mine.", 42],
  ["Between 1 and 100? I bring 5 HP items. My number is 7", 7],
  ["Round 1! I lost by 3 last time, so I pick 100.", 100],
])("%j guesses %i", (text, number) => {
  expect(guessesIn(text).numbers[0]).toBe(number);
});
