import { describe, expect, test } from "vitest";
import { makeMove, NAMES } from "../../../src/rulebooks/sins/moves.ts";
import { declarationsIn } from "../../../src/rulebooks/sins/reading/declared.ts";
import { fitsOf } from "../../../src/rulebooks/sins/reading/evidence.ts";
import { figuresIn } from "../../../src/rulebooks/sins/reading/figures.ts";
import { guessesIn } from "../../../src/rulebooks/sins/reading/guesses.ts";
import { toldIn } from "../../../src/rulebooks/sins/reading/prose.ts";
import { kindsIn, ROUNDS } from "../../../src/rulebooks/sins/rounds.ts";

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
    ["Attack spell costing 8 MP, then the Sin Rage item", "Attack Spell (8 MP), Sin Rage item"],
    ["Attack spell for 10 MP, then an HP item", "Attack Spell (10 MP), +HP item"],
    ["(Attack then Item: HP.)", "Attack, +HP item"],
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
    ["Xself attacks after defending.", "Defence, Attack"],
    ["Before attacking, Xself defends.", "Defence, Attack"],
    ["Xself attacks, but not before raising his shield.", "Defence, Attack"],
    ["Xself lunges and slashes at Xfoe, then gets ready to block.", "Attack, Defence"],
    ["Xself dodges Xfoe's blow and hits her in the ribs, then guards against the counter.", "Attack, Defence"],
    ["That last spell hurt. Xself drives a knee into Xfoe's ribs. After that he attacks.", "Attack, Attack"],
    ["The crowd roars. Xself lands a heavy kick on Xfoe and brings his blade down on her.", "Attack, Attack"],
    ["Xself unleashes a bolt of shadow, spending 9 MP, and throws up a barrier.", "Attack Spell (9 MP), Defence"],
    ["Xself spends 10 MP and hurls a fireball, then heals (5 MP).", "Attack Spell (10 MP), Healing Spell (5 MP)"],
    ["Xself saps Xfoe with a Drain HP item and an MP attack item follows.", "Drain HP item, MP Atk item"],
    ["Xself guards instead of attacking, then punches Xfoe. He will heal next turn.", "Defence, Attack"],
    ["*slashes at Xfoe* *raises his shield*", "Attack, Defence"],
    ["'Defend yourself!' Xself is hit hard, but attacks and drinks a potion to restore HP.", "Attack, +HP item"],
  ])("%j is %j", (text, actions) => {
    const { slots, footing } = toldIn(text, [actions.split(", ").length]);
    expect([shown(slots), footing === "loose", slots.some(({ hinted }) => hinted)]).toEqual([actions, false, false]);
  });

  test.each([
    "Xself dodges the blow and attacks.",
    "Xself melts into the wall. He lunges and slashes at Xfoe.",
    "Xself circles out of reach. He lunges and slashes at Xfoe.",
    "Xself pretends to attack, then defends.",
    "Xself strikes a pose, then attacks.",
    "Xself attacks and lowers his guard.",
    "Mira attacks, but Kael defends.",
    "She kicks him. He melts into the wall and drinks a health potion.",
    "The sword cuts. Xself melts into the wall and drinks a health potion.",
    "Xself pockets a health potion, slashes at Xfoe, and melts into the wall.",
    "Xself hits Xfoe twice as hard and melts into the wall.",
    "Xself attacks and defends, then melts into the wall.",
    "Xself attacks. Next turn he will defend.",
    "Xself attacks. He will defend next turn.",
  ])("%j is not trusted for two dice", (text) => {
    const { slots, footing } = toldIn(text, [2]);
    expect(footing === "loose" || slots.some(({ hinted }) => hinted)).toBe(true);
  });

  test("fixes no action's place when an unknown one is told out of order", () => {
    expect(toldIn("Xself strikes hard after he turns himself to stone.", [2]).footing).toBe("loose");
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
    "Ash 10, Bex99 100",
    "Ash: 10 MP spell",
    "Ash heals 20 HP",
    "Ash deals Bex99 30 HP of damage",
    "Ash hits Bex99 with 10 MP.",
    "Ash casts at Bex99 (10 MP).",
  ])("%j gives none", (text) => expect(merged(text)).toEqual([]));

  test.each(["Ash 995, Bex99 1815", "Health: Ash 995/2000, Bex99 1815/2000"])("%j gives HP", (text) => {
    expect(merged(text)).toEqual(both.map(({ label, gauges: { health } }) => ({ label, gauges: { health } })));
  });

  test("may go by gauge under the characters' names", () => {
    expect(merged("HP: Kael 995, Lady Mira 815")).toEqual([
      { label: "Kael", gauges: { health: 995 } },
      { label: "Lady Mira", gauges: { health: 815 } },
    ]);
  });

  test("can follow the damage", () => {
    expect(merged("30 damage to Bex99 (970 HP).")).toEqual([{ label: "Bex99", gauges: { health: 970 } }]);
  });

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

test("the search of a turn that nothing narrows is called off, and keeps within its allowance", () => {
  const table = { round: ROUNDS["final-round"], options: {}, assume: () => 2 };
  const gauges = { health: 4000, mana: 400, buffer: 0 };
  const after = { own: {}, theirs: { health: 3400 } };
  const evidence = { table, faces: [3, 5, 7], before: { own: gauges, theirs: gauges }, after };
  const slots = [1, 2, 3].map(() => ({ kinds: kindsIn(table.round) }));
  const allowance = { tries: 1000 };
  expect(fitsOf(slots, evidence, allowance)).toBeUndefined();
  // The amounts of one spell are tried together, and there are 50.
  expect(allowance.tries).toBeGreaterThanOrEqual(-52);
});
