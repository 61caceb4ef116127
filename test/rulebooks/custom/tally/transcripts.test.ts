import { expect, test } from "vitest";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { codesOf, tallyText } from "../../../support/tally.ts";
import { BRAWL, FEINTS, template } from "./files.ts";
import { choicesOf, FORUM, fightsIn, healthOf, read } from "./lines.ts";

test("shields are read from the words, and whoever rolled higher rolls twice running", () => {
  const verdict = read(template("high-roll"), [
    "Ash: Here we go. [d100 90]",
    "Bex: I raise one shield. [d100 15]",
    "Ash: [d100 20]",
    "Bex: No shield this time. [d100 70]",
    "Bex: [d100 95]",
    "Ash: Both shields! [d100 5]",
    "Bex: My last shield. [d100 60]",
    "Ash: [d100 40]",
    "Bex: [d100 8]",
    "Ash: [d100 98]",
    "Ash: [d100 85]",
    "Bex: [d100 10]",
  ]);
  expect([verdict.winners, healthOf(verdict), verdict.findings]).toEqual([["Ash"], { Ash: 150, Bex: 0 }, []]);
});

test("a shield with no number is asked about, and the answer is used", () => {
  const lines = ["Ash: [d100 90]", "Bex: I hide behind my shield. [d100 15]"];
  const asked = read(template("high-roll"), lines);
  expect(choicesOf(asked)).toEqual([["Roll Shields 1", "Roll Shields 2"]]);
  const answers = { [asked.questions[0].id]: "Roll Shields 1" };
  expect(healthOf(read(template("high-roll"), lines, { answers })).Bex).toBe(163);
});

test("a second d10 is the magic die, rolled apart or together, with or without the word", () => {
  const verdict = read(
    template("magic-die"),
    [
      "Ash: Initiative. [d20 14]",
      "Bex: [d20 9]",
      "Ash: I attack with magic. [d10 7] [d10 9]",
      "Bex: [d10 10 3]",
      "Ash: Again! [d10 3] [d10 8]",
      "Bex: She strikes. [d10 6 7]",
      "Ash: [d10 8] [d10 10]",
    ],
    { form: FORUM },
  );
  expect([verdict.winners, verdict.findings]).toEqual([["Ash"], []]);
  expect(verdict.fighters.map(({ health, mana }) => [health, mana])).toEqual([
    [1, 0],
    [0, 2],
  ]);
});

const POOLS = [
  "Ash: [d6 2 5]",
  "Bex: [d6 3 4 1 6]",
  "Ash: [d6 3 1]",
  "Bex: [d6 2 3 3 5]",
  "Ash: [d6 6 4]",
  "Bex: [d6 1 2 4 3]",
];

test("sheets are read from the posts that state them", () => {
  const verdict = read(template("dice-pool"), [
    "Ash: Health 4, Attack 2, Evade 3",
    "Bex: health: 3 | attack: 4 | evade: 2",
    ...POOLS,
  ]);
  expect([verdict.outcome, verdict.findings]).toEqual(["tie", []]);
});

test("where the default sheets do not fit the rolls, the sheets are asked for", () => {
  const verdict = read(template("dice-pool"), POOLS);
  expect([verdict.status, verdict.winners]).toEqual(["needs-answer", []]);
  expect(verdict.questions.map(({ ask }) => ask).join()).toMatch(/What is Ash's \w+\?/);
});

const OPENING = ["Ash: [d20 15]", "Bex: [d20 4]"];

test("a bonus on a roll shows the sheet, and a default is said to be one", () => {
  const verdict = read(
    template("starter"),
    [...OPENING, "Ash: I swing. [d20+5 6] [d8 7]", "Bex: I swing. [d20 9] [d8 2]"],
    { form: FORUM },
  );
  expect(healthOf(verdict)).toEqual({ Ash: 18, Bex: 13 });
  expect(verdict.notes.filter(({ code }) => code === "assumed").map(({ fighter }) => fighter)).toEqual(["Bex"]);
});

const SHEETS = { sheets: [{ name: "Ash" }, { name: "Bex" }, { name: "Cid" }] };

test.each([
  [
    "a damage die beside a miss is no fault",
    ["Ash: I swing. [d20 3] [d8 8]", "Bex: I swing. [d20 12] [d8 2]"],
    [],
    { Ash: 18, Bex: 20 },
  ],
  [
    "a second attack in a row does not count",
    ["Ash: [d20 12] [d8 3]", "Ash: And again. [d20 19] [d8 8]", "Bex: [d20 12] [d8 2]"],
    ["out-of-turn"],
    { Ash: 18, Bex: 17 },
  ],
  [
    "wrong dice lose the turn, and the next roll counts",
    ["Ash: I swing. [d12 12] [d8 3]", "Bex: I swing. [d20 12] [d8 2]"],
    ["wrong-dice"],
    { Ash: 18, Bex: 20 },
  ],
  [
    "wrong dice may be put right",
    ["Ash: I swing. [d12 12]", "Ash: Sorry. [d20 12] [d8 3]", "Bex: [d20 2]"],
    ["wrong-dice"],
    { Ash: 20, Bex: 17 },
  ],
  [
    "two dice for one do not count",
    ["Ash: I swing. [d20 18 3] [d8 3]", "Bex: I swing. [d20 2]"],
    ["wrong-dice"],
    { Ash: 20, Bex: 20 },
  ],
  [
    "an attack with no roll loses the turn",
    ["Ash: I attack.", "Bex: I attack. [d20 12] [d8 2]", "Ash: I attack. [d20 12] [d8 4]"],
    ["missing-roll"],
    { Ash: 18, Bex: 16 },
  ],
  [
    "a typed roll does not count",
    ["Ash: I attack. [!d20 20] [!d8 8]", "Bex: I attack. [d20 12] [d8 2]"],
    ["forged-roll", "missing-roll"],
    { Ash: 18, Bex: 20 },
  ],
  [
    "talk between the words and the dice changes nothing",
    ["Ash: I swing.", "Bex: Go on, attack!", "Ash: [d20 12]", "Bex: Nice strike", "Ash: [d8 5]", "Bex: [d20 2]"],
    [],
    { Ash: 20, Bex: 15 },
  ],
  [
    "a fighter's own count is checked",
    ["Ash: I swing. [d20 12] [d8 5]", "Bex: HP: 17/20. I swing. [d20 2]"],
    ["score-mismatch"],
    { Ash: 20, Bex: 15 },
  ],
])("%s", (_, lines, codes, health) => {
  const verdict = read(template("starter"), [...OPENING, ...lines], SHEETS);
  expect([verdict.status, codesOf(verdict), healthOf(verdict)]).toEqual(["unfinished", codes, health]);
});

test("among three, a target is taken from the words, and asked where they name none", () => {
  const lines = [
    ...OPENING,
    "Cid: [d20 1]",
    "Ash: I swing at Cid. [d20 12] [d8 5]",
    "Bex: I swing. [d20 2]",
    "Cid: I swing. [d20 12] [d8 3]",
  ];
  expect(choicesOf(read(template("starter"), lines, SHEETS))).toEqual([["Attack at Ash", "Attack at Bex"]]);
});

test("two actions with the same dice are told apart by their words, and asked about without them", () => {
  const turn = (words) =>
    read(BRAWL, [`Ash: ${words} [d20 12] [d4 3]`, "Bex: I guard.", "Ash: I jab. [d20 2]"], SHEETS);
  expect(healthOf(turn("Ash ducks Bex's wild swing and jabs.")).Bex).toBe(11);
  expect(healthOf(turn("No wild swing yet. I punch.")).Bex).toBe(11);
  const unclear = read(BRAWL, ["Ash: Take that! [d20 15] [d4 3] [d6 2 3]", "Bex: I jab. [d20 2]"], SHEETS);
  expect(choicesOf(unclear)).toEqual([["Haymaker", "Punch"]]);
});

test("an action that the rules bar is a finding, not another action", () => {
  const verdict = read(
    BRAWL,
    ["Ash: I drink. [d8 2] I jab. [d20 2]", "Bex: I jab. [d20 12] [d4 4]", "Ash: I drink. [d8 8] I jab. [d20 3]"],
    SHEETS,
  );
  expect([healthOf(verdict).Ash, verdict.findings.length]).toEqual([10, 1]);
});

test("secret moves may be declared first and rolled afterwards", () => {
  const verdict = read(FEINTS, [
    "Ash: I thrust.",
    "Bex: I cleave.",
    "Ash: [d6 5]",
    "Bex: [d4 1 2]",
    "Bex: I ward.",
    "Ash: I thrust. [d6 6]",
  ]);
  expect([healthOf(verdict), verdict.findings]).toEqual([{ Ash: 9, Bex: 7 }, []]);
});

test("after a repeated move, it is asked which round the next one is for", () => {
  const lines = [
    "Ash: Quickdraw",
    "Bex: Charge",
    "Ash: Quickdraw",
    "Bex: Side roll",
    "Ash: Aimed shot",
    "Bex: Find cover",
  ];
  const asked = read(template("move-matrix"), lines);
  expect(choicesOf(asked)).toEqual([["for the next round", "in its place"]]);
  const verdict = read(template("move-matrix"), lines, { answers: { [asked.questions[0].id]: "for the next round" } });
  expect(codesOf(verdict)).toContain("repeated-move");
  expect(verdict.working.filter(({ text }) => /Aim|Cover/.test(text)).map(({ round }) => round)).toEqual([3, 3]);
});

const BOUT = [
  "Ash: [d100 100]",
  "Bex: [d100 1]",
  "Ash: [d100 100]",
  "Bex: [d100 1]",
  "Ash: [d100 50]",
  "Bex: [d100 1]",
];
const swapped = (lines) => lines.map((line) => line.replace(/Ash|Bex/, (name) => (name === "Ash" ? "Bex" : "Ash")));

test("a rematch is a second fight, and a bystander's roll is in neither", () => {
  const fights = fightsIn(template("high-roll"), [
    ...BOUT.toSpliced(2, 0, "Cid: Just testing the bot. [d100 77]"),
    "Bex: Rematch!",
    ...swapped(BOUT),
  ]);
  expect(fights.map(({ winners, findings }) => [winners, findings])).toEqual([
    [["Ash"], []],
    [["Bex"], []],
  ]);
});

test("play that goes on past the end, with sheets that were only assumed, is asked about", () => {
  const lines = [
    ...OPENING,
    "Ash: [d10 10]",
    "Bex: [d10 1]",
    "Ash: [d10 10]",
    "Bex: [d10 1]",
    "Ash: [d10 10]",
    "Bex: [d10 10]",
    "Ash: [d10 1]",
    "Bex: [d10 10]",
  ];
  expect(read(template("magic-die"), lines).status).toBe("needs-answer");
  expect(read(template("magic-die"), lines, SHEETS).winners).toEqual(["Ash"]);
});

test.each([
  ["Bex: I forfeit.", "finished"],
  ["Bex: She will never yield.", "unfinished"],
  ["Bex: The ground yields under her.", "needs-answer"],
])("after %j the fight is %s", (line, status) => {
  expect(read(template("high-roll"), [...BOUT.slice(0, 2), line]).status).toBe(status);
});

test("a log that lacks the initiative of its rules is not read with attacks for initiative", () => {
  const lines = [
    "Ash: I attack. [d20 12] [d8 8]",
    "Bex: I attack. [d20 15] [d8 8]",
    "Ash: I attack. [d20 12] [d8 8]",
    "Bex: I attack. [d20 15] [d8 8]",
  ];
  expect(() => read(template("starter"), lines, SHEETS)).toThrow(/initiative/);
});

test("first rolls whose words could be an attack's are asked about", () => {
  const lines = [
    "Ash: Ready to strike. [d20 12]",
    "Bex: She means to attack. [d20 5]",
    "Ash: I swing. [d20 12] [d8 8]",
  ];
  expect(read(template("starter"), lines, SHEETS).questions.map(({ ask }) => ask)).toEqual([
    "Are the fighters' first rolls for initiative?",
  ]);
});

test("a long evening's fights are each found, with nothing said between them", () => {
  const bouts = Array.from({ length: 90 }, (_, at) => (at % 3 === 0 ? swapped(BOUT) : BOUT));
  const fights = fightsIn(template("high-roll"), bouts.flat());
  expect(fights.map(({ winners }) => winners[0])).toEqual(bouts.map(([first]) => first.slice(0, 3)));
});

test("a fight that is spread thin through a busy room is one fight", () => {
  const lines = BOUT.flatMap((line) => [line, ...Array(150).fill("Cid: What weather we are having.")]);
  expect(fightsIn(template("high-roll"), lines).map(({ winners }) => winners)).toEqual([["Ash"]]);
});

test("two fights in one room at once are not mixed up", () => {
  const other = swapped(BOUT).map((line) => line.replace("Ash", "Cid").replace("Bex", "Dee"));
  const lines = BOUT.flatMap((line, at) => [line, other[at]]);
  const [asked] = fightsIn(template("high-roll"), lines);
  expect([asked.status, asked.questions[0].choices.toSorted()]).toEqual(["needs-answer", ["Bex", "Cid", "Dee"]]);
  const aimed = ["Ash: Bex, you are mine.", "Dee: Come on, Cid.", ...lines];
  expect(fightsIn(template("high-roll"), aimed).map(({ winners }) => winners)).toEqual([["Ash"], ["Dee"]]);
});

test("a file's own dice bot is read, with a reaction, a bystander and words that only speak of an action", () => {
  const rules = `${template("poison-and-stuns")}transcripts: { bots: [Bones], rollPatterns: ["{roller} casts {dice} for {faces}"] }\n`;
  const log = `<Ash_Vell> ready? might 3, agility 1
<Bexley> yep. Might: 2 Agility: 4
<Bones> Ash_Vell casts 1d20 for 17
<Bones> Bexley casts 1d20 for 3
<Watcher> go on, strike first!
* Ash_Vell takes a step forward, and slashes at Bexley's arm
<Bones> Ash_Vell casts 1d20 for 10
* Bexley tries to parry the strike
<Bones> Bexley casts 1d20 for 2
<Bones> Ash_Vell casts 1d8 for 6
* Bexley hisses, and poisons her blade
<Bones> Bexley casts 1d20 for 8
* Ash_Vell feels the poison burn, and bashes her with the pommel
<Bones> Ash_Vell casts 1d20 for 14
* Bexley is stunned
* Ash_Vell mends his wounds
<Bones> Ash_Vell casts 1d6 for 1`;
  // 10 + 3 meets an armour of 13, and 8 + 2 one of 10. The poison works twice before it is cured.
  const [verdict] = tallyText(log, shelf, { rules }).fights;
  expect([healthOf(verdict), verdict.findings, verdict.waitingFor]).toEqual([
    { Ash_Vell: 19, Bexley: 14 },
    [],
    ["Bexley"],
  ]);
});
