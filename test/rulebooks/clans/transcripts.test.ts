import { describe, expect, test } from "vitest";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { codesOf, tallyText } from "../../support/tally.ts";

const ASH = { name: "Ashfur", moons: 12, rank: "apprentice", str: 3, dex: 2, bot: 1, per: 1 };
const BEX = { name: "Birchleap", moons: 12, rank: "apprentice", str: 2, dex: 2, bot: 2, per: 1 };
const CID = { ...BEX, name: "Cinderpaw" };
const sheets = [ASH, BEX];

/** "Ashfur: words" is a message, and "Ashfur> 1d20+1 14 dodge" a Tatsu command with its faces and comment. */
function channel(script: string): string {
  const messages = script
    .trim()
    .split(/\n\s*/)
    .flatMap((line) => {
      const [, author, mark, rest] = /^(\w+)([:>]) (.*)$/.exec(line);
      if (mark === ":") return [[author, rest.replaceAll(" // ", "\n")]];
      const [dice, shown, ...comment] = rest.split(" ");
      const faces = shown.split(",").map(Number);
      const total = faces.reduce((sum, face) => sum + face, Number(/[+-]\d+$/.exec(dice)?.[0] ?? 0));
      const answer =
        shown === "?"
          ? "rolled 1 die in 2 seconds, see the picture!"
          : `rolled ${dice}: [${faces.join(", ")}] = **${total}**`;
      return [
        [author, `t!roll ${dice} ${comment.join(" ")}`],
        ["Tatsu", `🎲 | **${author}** ${answer}`],
      ];
    });
  return messages.map(([author, text]) => `${author} — 03/14/2026 4:12 PM\n${text}\n`).join("");
}

const fightsIn = (script, request = { sheets }) => tallyText(channel(script), shelf, request).fights;

function ruled(script, request = { sheets }) {
  const [fight, ...more] = fightsIn(script, request);
  expect(more).toEqual([]);
  const health = Object.fromEntries(fight.fighters.map(({ name, health }) => [name, health]));
  return { ...fight, health, codes: codesOf(fight), asked: fight.questions.map(({ id }) => id.split("-")[0]) };
}

const CLEAN = { codes: [], asked: [] };
/** 14+1 meets armour 8, and 5+1 = 6 hangs over Birchleap. */
const HIT = "Ashfur: Ashfur lunges at Birchleap.\nAshfur> 1d20+1 14\nAshfur> 1d6+1 5";
/** The counter fails for 12, and the critical's 6+1+1 = 8 is the rest of 20. */
const KNOCKOUT = `${HIT}
  Birchleap> 1d20 3 counter
  Ashfur> 1d20+1 19 attack
  Ashfur> 2d6+1 6,1
  Birchleap: Birchleap collapses.`;

describe("a duel as players write it", () => {
  test("among onlookers, their talk and their dice", () => {
    const fight = ruled(`
      Mossy: anyone up for a spar? I'd dodge everything lol
      ${HIT}
      Mossy> 1d20 17 hunting
      Birchleap: ((ouch, one sec))
      Mossy: counter it!!
      Birchleap: Birchleap leaps aside.
      Birchleap> 1d20 16
      Ashfur: nice dodge
      Ashfur: Ashfur swipes at her ears.
      Ashfur> 1d20+1 2`);
    expect(fight).toMatchObject({ ...CLEAN, rulebook: "clans", type: "duel", health: { Ashfur: 20, Birchleap: 20 } });
    expect(fight.waitingFor).toEqual(["Birchleap"]);
  });

  test("with the dice first and the story after", () => {
    const fight = ruled(`${HIT}\nBirchleap> 1d20 16\nBirchleap: She counters at once.\nAshfur: Ashfur takes the hit.`);
    expect(fight).toMatchObject({ ...CLEAN, health: { Ashfur: 14, Birchleap: 17 } });
  });

  test("with damage rolled only after the dodge fails, a critical's dice one at a time", () => {
    const fight = ruled("Ashfur> 1d20+1 20 attack\nBirchleap> 1d20 4 dodge\nAshfur> 1d6+1 5\nAshfur> 1d6 2");
    expect(fight).toMatchObject({ ...CLEAN, health: { Birchleap: 12 } });
  });

  test("with damage rolled along with a miss", () => {
    const fight = ruled("Ashfur> 1d20+1 3 attack\nAshfur> 1d6+1 5\nBirchleap> 1d20 2 attack");
    expect(fight).toMatchObject({ ...CLEAN, health: { Birchleap: 20 } });
  });

  test("with no modifiers typed, the sheet's are added", () => {
    const fight = ruled("Ashfur> 1d20 7 attack\nAshfur> 1d6 5\nBirchleap> 1d20 8 dodge");
    expect(fight).toMatchObject({ ...CLEAN, health: { Birchleap: 14 } });
  });

  test("a cat may fall before it ever rolls", () => {
    const wounded = [ASH, { ...BEX, health: 6 }];
    expect(ruled(`${HIT}\nBirchleap: Birchleap collapses.`, { sheets: wounded }).winners).toEqual(["Ashfur"]);
  });

  test("a lethal blow decides nothing until its target posts", () => {
    const fight = ruled(KNOCKOUT.replace("Birchleap collapses.", "((brb, dinner))"));
    expect(fight).toMatchObject({ ...CLEAN, status: "unfinished", waitingFor: ["Birchleap"] });
  });

  test("a cat yields", () => {
    const fight = ruled(`${HIT}\nBirchleap> 1d20 3 dodge\nAshfur> 1d20+1 2 attack\nBirchleap: Birchleap yields.`);
    expect(fight).toMatchObject({ ...CLEAN, outcome: "forfeit", winners: ["Ashfur"] });
  });

  test("both agree to stop", () => {
    const fight = ruled(`${HIT}\nBirchleap> 1d20 3 dodge\nAshfur: Action: stop\nBirchleap: Action: stop`);
    expect(fight).toMatchObject({ ...CLEAN, outcome: "win", winners: ["Ashfur"] });
  });

  test("a re-roll, then a grapple and its advantage", () => {
    const fight = ruled(`
      Ashfur> 1d20+1 2 attack
      Ashfur: ((can I reroll?))
      Birchleap: ((sure))
      Ashfur> 1d20+1 3
      Ashfur: Action: grapple
      Birchleap> 1d20 2 attack
      Ashfur> 2d20+1 2,12 attack
      Ashfur> 1d6+1 3
      Birchleap: Action: take`);
    expect(fight).toMatchObject({ ...CLEAN, health: { Birchleap: 16 } });
  });

  test("death saves make it a battle", () => {
    const saves = [12, 4, 10, 19].map((face) => `Birchleap> 1d20 ${face} death save`).join("\n");
    const fight = ruled(`${KNOCKOUT}\n${saves}`);
    expect(fight).toMatchObject({ ...CLEAN, type: "battle", winners: ["Ashfur"] });
    expect(fight.fighters[1].condition).toBe("out, stable");
  });
});

describe("words that could mislead", () => {
  // The roll is 18 against 15: a dodge leaves 20 HP, and a counter 17.
  test.each([
    ["avoid the attack", 20],
    ["dex vs Ashfur's attack", 20],
    ["strike back", 17],
    ["cant dodge so countering", 17],
  ])("the comment %s", (comment, Birchleap) => {
    expect(ruled(`${HIT}\nBirchleap> 1d20 18 ${comment}`)).toMatchObject({ ...CLEAN, health: { Birchleap } });
  });

  test.each([
    ["defending with dex\nBirchleap> 1d20 18", 20],
    ["Birchleap leaps aside.\nBirchleap> 1d20 18 defend", 20],
    ["Birchleap rolled out of the way.\nBirchleap> 1d20 18", 20],
    ["Birchleap parries and ripostes.\nBirchleap> 1d20 18", 17],
  ])("the story %j", (post, Birchleap) => {
    expect(ruled(`${HIT}\nBirchleap: ${post}`)).toMatchObject({ ...CLEAN, health: { Birchleap } });
  });

  test("the other cat's counter in a comment is not countered", () => {
    const fight = ruled(`${HIT}\nBirchleap> 1d20 18 counter\nAshfur> 1d20+1 3 take the counter and attack`);
    expect(fight).toMatchObject({ ...CLEAN, health: { Ashfur: 14 } });
  });

  test.each([
    ["Birchleap ducks and brings her head up under Ashfur's chin.", "counter"],
    ["Birchleap sidesteps and trips him.", "counter"],
    ["Birchleap slashes at Ashfur to stop him.", "counter"],
    ["Birchleap charges off to the left to escape the claws.", "dodge"],
    ["He attacks, and Birchleap tries not to be there.", "dodge"],
  ])("%s is asked about", (story, deed) => {
    expect(ruled(`${HIT}\nBirchleap: ${story}\nBirchleap> 1d20 3`).questions[0].choices).toContain(deed);
  });

  test.each(["yields a step", "gives up the high ground", "gives up trying"])("a cat that %s has not lost", (words) => {
    expect(ruled(`${HIT}\nBirchleap> 1d20 3 dodge\nAshfur: Ashfur ${words}.`).winners).toEqual([]);
  });

  test.each(["The world goes dark.", "Her legs give out."])("%s is a fall", (story) => {
    expect(ruled(KNOCKOUT.replace("Birchleap collapses.", story))).toMatchObject({ ...CLEAN, winners: ["Ashfur"] });
  });

  test("a cat that nearly faints may still roll", () => {
    expect(ruled(KNOCKOUT.replace("collapses", "nearly faints")).winners).toEqual([]);
  });

  test("a cat called Dodge does not dodge by being named", () => {
    const script = `${HIT}\nBirchleap: Birchleap takes it.\nAshfur> 1d20+1 2 attack\nBirchleap> 1d20 2 attack`;
    const fight = ruled(script.replaceAll("Birchleap", "Dodge"), { sheets: [ASH, { ...BEX, name: "Dodge" }] });
    expect(fight).toMatchObject({ ...CLEAN, health: { Dodge: 14 } });
  });

  test.each([
    "Birchleap> 1d20 12 dex\nAshfur> 1d20 15 dex",
    "Birchleap> 1d20 12 dexterity",
    "Mossy: roll for who goes first\nBirchleap> 1d20 9\nAshfur> 1d20 15",
  ])("rolls before the first blow are no part of the fight: %j", (opening) => {
    expect(ruled(`${opening}\n${KNOCKOUT}`)).toMatchObject({ ...CLEAN, winners: ["Ashfur"] });
  });
});

describe("what is wrong", () => {
  test.each([
    ["a counter of a counter", "counter-of-counter", "Birchleap> 1d20 16 counter\nAshfur> 1d20+1 19 counter"],
    ["advantage with no grapple", "wrong-dice", "Birchleap> 2d20 3,18 dodge"],
    [
      "a d12 for an attack",
      "wrong-dice",
      "Birchleap> 1d20 2 attack\nAshfur> 1d20+1 2 attack\nBirchleap> 1d12 3 attack",
    ],
    [
      "a dodge with no roll",
      "missing-roll",
      "Birchleap: Birchleap dodges it.\nAshfur> 1d20+1 2 attack\nBirchleap> 1d20 2 attack",
    ],
    ["a second re-roll", "one-reroll", "Birchleap> 1d20 3 dodge\nBirchleap> 1d20 4 reroll\nBirchleap> 1d20 19 reroll"],
    ["a second roll with no word", "out-of-turn", "Birchleap> 1d20 3 dodge\nBirchleap> 1d20 19 dodge"],
  ])("%s", (_, code, rest) => expect(ruled(`${HIT}\n${rest}`).codes).toEqual([code]));

  test("a wrong sum is reported once, however long it is carried", () => {
    const fight = ruled(`${HIT}
      Birchleap> 1d20 3 dodge
      Birchleap: Health: 15/20
      ${HIT}
      Birchleap> 1d20 3 dodge
      Birchleap: Health: 9/20`);
    expect(fight.findings).toMatchObject([{ code: "score-mismatch", fighter: "Birchleap" }]);
    expect(fight.health.Birchleap).toBe(8);
  });

  test("fighting on after 0 HP", () => {
    const fight = ruled(`${KNOCKOUT.replace("collapses.", "dodges.\nBirchleap> 1d20 2")}\nAshfur> 1d20+1 4 attack`);
    expect(fight).toMatchObject({ winners: ["Ashfur"], codes: ["fight-over"] });
  });

  test("a house may let wrong damage dice stand", () => {
    const script = `${HIT.replace("1d6+1 5", "1d8+1 7")}\nBirchleap> 1d20 3 dodge`;
    const rules = "{ extends: clans, options: { wrongDamageDice: stand } }";
    expect(ruled(script)).toMatchObject({ codes: ["wrong-dice"], health: { Birchleap: 20 } });
    expect(ruled(script, { sheets, rules })).toMatchObject({ codes: ["wrong-dice"], health: { Birchleap: 12 } });
  });
});

describe("what is asked", () => {
  function answered(script, answer, request = { sheets }) {
    const { questions } = ruled(script, request);
    expect(questions).toHaveLength(1);
    return ruled(script, { ...request, answers: { [questions[0].id]: answer } });
  }

  test("a roll that could be a dodge or a counter", () => {
    expect(answered(`${HIT}\nBirchleap> 1d20 16`, "counter").health.Birchleap).toBe(17);
  });

  test("but not when the stated HP shows which", () => {
    expect(ruled(`${HIT}\nBirchleap> 1d20 16\nBirchleap: HP 17/20`)).toMatchObject({
      ...CLEAN,
      health: { Birchleap: 17 },
    });
  });

  test("the face behind an answer that cannot be read", () => {
    expect(answered(`${HIT}\nBirchleap> 1d20 ? dodge`, "16").health.Birchleap).toBe(20);
  });

  test.each(["Image", "Here you go!"])("every face, when the bot only ever answers %j", (reply) => {
    const text = channel(KNOCKOUT).replace(/^🎲.*$/gm, reply);
    const lines = text.split("\n").flatMap((line, at) => (line === reply ? [at + 1] : []));
    const faces = [["14"], ["5"], ["3"], ["19"], ["6", "1"]];
    const answers = {};
    let [fight] = tallyText(text, shelf, { sheets }).fights;
    while (fight.questions.length > 0) {
      for (const { id, line } of fight.questions)
        answers[id] = faces[lines.findIndex((at) => at >= line)][id.startsWith("face2") ? 1 : 0];
      [fight] = tallyText(text, shelf, { sheets, answers }).fights;
    }
    expect(Object.keys(answers)).toHaveLength(6);
    expect(fight).toMatchObject({ winners: ["Ashfur"], findings: [] });
  });

  test("an unanswered roll, when the winner hangs on it", () => {
    const script = `${HIT}\nBirchleap> 1d20 3 counter\n${HIT.replace("1d6+1 5", "1d6+1 6")}\nBirchleap> 1d20 2 dodge\n${HIT}\nBirchleap: t!roll 1d20 dodge`;
    expect(ruled(script)).toMatchObject({ codes: ["missing-roll"], asked: ["face"], winners: [] });
    expect(answered(script, "not rolled").winners).toEqual(["Ashfur"]);
  });

  test("which sheet is a player's, when the names differ", () => {
    const script = `${HIT}\nsam99> 1d20 3 dodge`;
    expect(answered(script, "Birchleap").health).toEqual({ Ashfur: 20, Birchleap: 14 });
  });

  test("but not when a header names the cat", () => {
    const script = `${HIT}\nsam99: **Birchleap** | 12 moons | apprentice // She ducks.\nsam99> 1d20 3`;
    expect(ruled(script)).toMatchObject({ ...CLEAN, health: { Birchleap: 14 } });
  });

  /** Both roll d8s, so each has 30 or 40 HP. Birchleap loses 16 twice. */
  const D8S = `
    Birchleap> 1d20 17 attack
    Birchleap> 1d8 1
    ${"Ashfur> 1d20 17 attack\nAshfur> 1d8 8\nBirchleap> 1d20 3 counter\n".repeat(2)}`;

  test("HP that decides whether the fight is over", () => {
    expect(answered(D8S, "30", {})).toMatchObject({ winners: ["Ashfur"], health: { Ashfur: undefined, Birchleap: 0 } });
    expect(answered(D8S, "40", {})).toMatchObject({ status: "unfinished", health: { Birchleap: 8 } });
  });

  test("HP, when the last roll could be a failed dodge as well as a miss", () => {
    const last = "Birchleap: Birchleap ducks, and swings at Ashfur.\nBirchleap> 1d20 1";
    const hit = "Ashfur> 1d20 17 attack\nAshfur> 1d8 8\n";
    const script = `Birchleap> 1d20 17 attack\nBirchleap> 1d8 1\n${`${hit}Birchleap> 1d20 3 dodge\n`.repeat(3)}${hit}${last}`;
    expect(ruled(script, {}).asked).toContain("health");
  });

  test("but not when a header gives the age", () => {
    const fight = ruled(`Birchleap: Birchleap | 20 moons | Hunter of Arch\n${D8S}`, {});
    expect(fight).toMatchObject({ ...CLEAN, winners: ["Ashfur"] });
  });

  test("armour, when damage is rolled with every attack", () => {
    const script =
      "Ashfur: HP 40/40\nAshfur> 1d20 11 attack\nAshfur> 1d8 8\nBirchleap: HP 40/40\nBirchleap> 1d20 17 attack\nBirchleap> 1d8 1";
    expect(answered(script, "12", {}).health.Birchleap).toBe(40);
    expect(answered(script, "10", {}).health.Birchleap).toBe(32);
  });
});

describe("more than two, and more than one fight", () => {
  const BATTLE = `
    Ashfur> 1d20+1 14 attack Birchleap
    Ashfur> 1d6+1 5
    Cinderpaw> 1d20 2 attack Birchleap
    Birchleap: Birchleap takes Ashfur's blow and bites Cinderpaw.
    Birchleap> 1d20 17
    Birchleap> 1d6 4
    Cinderpaw> 1d20 3 dodge`;

  test("sides follow from who attacks whom, and a name in passing is no target", () => {
    const fight = ruled(BATTLE, { sheets: [ASH, BEX, CID] });
    expect(fight).toMatchObject({ ...CLEAN, type: "battle", health: { Ashfur: 20, Birchleap: 14, Cinderpaw: 16 } });
  });

  test("a cat that was hit is no onlooker, however little it says", () => {
    const script = `
      Ashfur> 1d20+1 14 attack Cinderpaw
      Ashfur> 1d6+1 5
      Birchleap> 1d20 2 attack Ashfur
      Cinderpaw> 1d20 3`;
    const fight = ruled(script, { sheets: [ASH, BEX, CID] });
    expect(fight).toMatchObject({ type: "battle", asked: ["action"], health: { Birchleap: 20 } });
  });

  test("a battle goes on after an early fall, though the victor only takes blows", () => {
    const round = "Cinderpaw> 1d20 2 attack Dewpaw\nDewpaw> 1d20 2 attack Ashfur\nAshfur: Action: take\n";
    const script = `Ashfur> 1d20+1 20 attack Birchleap\nAshfur> 2d6+1 6,6\nBirchleap> 1d20 3 counter\n${round.repeat(3)}`;
    const fight = ruled(script, { sheets: [ASH, BEX, CID, { ...BEX, name: "Dewpaw" }] });
    expect(fight).toMatchObject({ ...CLEAN, type: "battle", status: "unfinished", health: { Birchleap: 0 } });
  });

  test("a predator with no sheet, from its header", () => {
    const fight = ruled(`
      Mod: Fox | predator | HP 6/6 | AC 10 // The fox snaps at Ashfur.
      Mod> 1d20+2 9
      Ashfur> 1d20+1 14 attack
      Ashfur> 1d6+1 5
      Mod> 1d20 3 dodge`);
    expect(fight).toMatchObject({ ...CLEAN, type: "encounter", winners: ["Ashfur"], health: { Ashfur: 9 } });
  });

  test("a likeness or an insult makes nobody a predator", () => {
    const script = `${HIT}\nBirchleap: "Fox-heart!" She strikes like an adder.\nBirchleap> 1d20 7 attack\nAshfur> 1d20+1 2 attack`;
    expect(ruled(script, {})).toMatchObject({ type: "duel", asked: [] });
  });

  test("a rematch, and then another opponent", () => {
    const log = [KNOCKOUT, "Birchleap: ((rematch?))", KNOCKOUT, KNOCKOUT.replaceAll("Birchleap", "Cinderpaw")].join(
      "\n",
    );
    const fights = fightsIn(log, { sheets: [ASH, BEX, CID] });
    expect(fights.map(({ winners, fighters, findings }) => [winners, fighters[1].name, findings])).toEqual([
      [["Ashfur"], "Birchleap", []],
      [["Ashfur"], "Birchleap", []],
      [["Ashfur"], "Cinderpaw", []],
    ]);
  });

  test("a short second fight that nobody announces", () => {
    const silent = KNOCKOUT.replace("Birchleap: Birchleap collapses.", "Birchleap> 1d20 2 dodge");
    const won = { winners: ["Ashfur"], findings: [] };
    expect(fightsIn(`${silent}\n${silent}`)).toMatchObject([won, won]);
  });

  test("two duels at once", () => {
    const other = KNOCKOUT.replaceAll("Ashfur", "Dewpaw").replaceAll("Birchleap", "Cinderpaw").split("\n");
    const log = KNOCKOUT.split("\n").flatMap((line, at) => [line, other[at]]);
    const fights = fightsIn(log.join("\n"), { sheets: [ASH, BEX, CID, { ...ASH, name: "Dewpaw" }] });
    expect(fights).toMatchObject([
      { winners: ["Ashfur"], findings: [] },
      { winners: ["Dewpaw"], findings: [] },
    ]);
  });

  test("a few plain d20s are no fight", () => {
    expect(() => fightsIn("Ashfur> 1d20 14\nBirchleap> 1d20 3", {})).toThrow(/No fight was found/);
  });
});

describe("a strike told in plain words", () => {
  const STRIKE = `${HIT}\nBirchleap: Birchleap slashes at Ashfur.\nBirchleap> 1d20 3`;
  const LAST = "Ashfur> 1d20+1 19 attack\nAshfur> 2d6+1 6,1\nBirchleap> 1d20 2 dodge";

  // As a failed counter it costs 12, and the last 8 ends the fight. As a miss it costs 6, and 6 HP are left.
  test("is asked about when the fight ends only if it was a counter", () => {
    expect(ruled(`${STRIKE}\n${LAST}`).questions).toMatchObject([{ choices: ["attack", "counter"] }]);
  });

  test("is a counter when the stated HP says so", () => {
    const fight = ruled(`${STRIKE.replace("Ashfur.", "Ashfur. HP: 8/20")}\n${LAST}`);
    expect(fight).toMatchObject({ ...CLEAN, winners: ["Ashfur"] });
  });

  test("is a miss when the cat fights on", () => {
    const fight = ruled(`${STRIKE}\n${LAST}\nAshfur> 1d20+1 2 attack`);
    expect(fight).toMatchObject({ ...CLEAN, health: { Birchleap: 6 } });
  });

  test.each(["He barrelled into her flank.", "He bit down on her scruff.", "He raked his claws down her side."])(
    "is no healing: %s",
    (story) => {
      const hurt = "Birchleap> 1d20 14 attack\nBirchleap> 1d6 4";
      const fight = ruled(`${hurt}\nAshfur: ${story}\nAshfur> 1d20 12\nAshfur> 1d6 5\nBirchleap: She takes the hit.`, {
        sheets: [{ ...ASH, str: 2 }, BEX],
      });
      expect(fight).toMatchObject({ ...CLEAN, health: { Ashfur: 16, Birchleap: 15 } });
    },
  );
});

describe("with no sheets", () => {
  // 6+5 = 11, doubled by the failed counter: 22 puts out an apprentice, and leaves a warrior standing.
  const CRITICAL = "Ashfur: *pounces*\nAshfur> 1d20 20\nAshfur> 2d6 6,5\nBirchleap> 1d20-2 12 counter";

  test("the attacker's dice say nothing of its target's HP, so that is asked", () => {
    expect(ruled(CRITICAL, {})).toMatchObject({ codes: [], asked: ["health"], winners: [] });
  });

  test.each([
    ["apprentice | 20 HP", { asked: [], winners: ["Ashfur"] }],
    ["hunter | 20 HP", { asked: ["health"], winners: [] }],
  ])("a header's bare HP is the whole only where its rank agrees: %s", (header, expected) => {
    const told = CRITICAL.replace("Birchleap>", `Birchleap: Birchleap | ${header}\nBirchleap>`);
    expect(ruled(told, {})).toMatchObject(expected);
  });

  test("whoever rolls a fox's attacks is the predator", () => {
    const fight = ruled(
      `Wren: A fox bursts from the brush! (HP 15, AC 10)
      Wren> 1d20+1 11 fox attack
      Ashfur: Ashfur | apprentice | 20 HP // Ashfur tries to wriggle free.
      Ashfur> 1d20 3
      Wren> 1d20+1 9 fox attack
      Ashfur: He has nothing left. He falls.`,
      {},
    );
    expect(fight).toMatchObject({ ...CLEAN, type: "encounter", winners: ["Wren"] });
  });
});
