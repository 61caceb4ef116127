import { describe, expect, test } from "vitest";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { codesOf, tallyText } from "../../../support/tally.ts";
import { FORUM, healthOf, read } from "./lines.ts";

const file = (body) => `format: 1\nid: own\ntranscripts: { bots: [Bones] }\n${body}`;
const hitting = (steps) => file(`gauges: { health: 20 }\nactions: { attack: { do: ${steps} } }`);
const logged = (rules, lines, answers = {}) => tallyText(`${lines.join("\n")}\n`, shelf, { rules, answers }).fights[0];
const idsOf = ({ questions }) => questions.map(({ id }) => id);

describe("a bot's line", () => {
  test("gives its roller with no command before it, and its exploding dice", () => {
    const lines = [
      "<Ash> Ready?",
      "<Bex> Go on.",
      "<Bones> Ash rolled 2d6!+1: [6, 2, 6, 1] + 1 = 16",
      "<Bones> Bex: ` 6 ` ⟵ [3, 2] 2d6! + 1",
    ];
    expect(healthOf(logged(hitting("target.health -= 2d6! + 1"), lines))).toEqual({ Ash: 14, Bex: 4 });
  });

  const rolled = (name, asked, answer) => [`<${name}> !roll ${asked}`, `<Bones> ${name} rolled ${answer}`];
  const PLAIN = hitting("target.health -= 1d20");

  test("that cannot be read is asked for, and is no lost turn", () => {
    const lines = [...rolled("Ash", "1d20", "1d20: [9] = 9"), ...rolled("Bex", "1d20", "a natural twenty (1d20)")];
    expect(idsOf(logged(PLAIN, lines))).toEqual(["face-4"]);
    expect(logged(PLAIN, lines, { "face-4": "20" })).toMatchObject({ winners: ["Bex"], findings: [] });
  });

  test("that multiplies is not taken for a larger die", () => {
    const lines = [...rolled("Ash", "1d20", "1d20: [9] = 9"), ...rolled("Bex", "1d20*2", "1d20*2: 18")];
    expect(idsOf(logged(PLAIN, lines))).toEqual(["face-4"]);
  });

  test("that names nobody is asked about", () => {
    const lines = [...rolled("Ash", "1d20", "1d20: [9] = 9"), ...rolled("Bex", "1d20", "1d20: [3] = 3")];
    const more = [...lines, "<Bones> 1d20: [11] = 11"];
    expect(idsOf(logged(PLAIN, more))).toEqual(["roller-5"]);
    expect(logged(PLAIN, more, { "roller-5": "Ash" }).winners).toEqual(["Ash"]);
  });

  test("that sorts its dice is asked about only where the rules go by their order", () => {
    const lines = ["<Ash> 2d6", "<Bones> ` 7 ` ⟵ [5, 2] 2d6", "<Bex> 2d6", "<Bones> ` 5 ` ⟵ [4, 1] 2d6"];
    const taking = (die) => hitting(`["pool = 2d6", "target.health -= ${die}"]`);
    expect(idsOf(logged(taking("pool[0]"), lines))).toEqual(["order-2"]);
    expect(healthOf(logged(taking("highest(pool)[0]"), lines))).toEqual({ Ash: 16, Bex: 15 });
  });
});

describe("the bonus on a roll", () => {
  const DUEL = file(`sheet: { might: 1, grace: 1 }
gauges: { health: 20 }
actions:
  attack: { before: [die = 1d20, hit = die + me.might], reactions: [parry], do: "target.health -= max(0, hit - guard)" }
reactions: { parry: { do: guard = 1d20 + me.grace } }`);
  const LINES = [
    "Ash: I attack. [d20+4 10]",
    "Bex: I parry. [d20+2 5]",
    "Bex: I attack. [d20+3 9]",
    "Ash: I parry. [d20+5 1]",
  ];

  test("gives the figure that its step adds, though two figures go on the same die", () => {
    const verdict = read(DUEL, LINES, { form: FORUM });
    expect([healthOf(verdict), codesOf(verdict)]).toEqual([{ Ash: 14, Bex: 13 }, []]);
  });

  test("is a finding where the sheet has another, and the sheet counts", () => {
    const sheets = [
      { name: "Ash", might: 1, grace: 5 },
      { name: "Bex", might: 3, grace: 2 },
    ];
    const verdict = read(DUEL, LINES, { form: FORUM, sheets });
    expect(healthOf(verdict)).toEqual({ Ash: 14, Bex: 16 });
    expect(verdict.findings).toMatchObject([{ code: "score-mismatch", fighter: "Ash" }]);
  });
});

test.each([
  ["Judge: Ash: might 3, axe. Bex: might 5, club."],
  ["Ash: Ash (axe, might 3) vs Bex (club, might 5)"],
  ["Ash: Might 3, axe", "Bex: Ready. Might 5 | club"],
])("sheets are read from %j", (...opening) => {
  const rules = file(`sheet: { might: 0, weapon: [fist, club, axe] }
gauges: { health: 20 }
tables: { edge: { fist: 0, club: 1, axe: 4 } }
actions: { attack: { do: "target.health -= 1d6 + me.might + edge[me.weapon]" } }`);
  expect(healthOf(read(rules, [...opening, "Ash: [d6 1]", "Bex: [d6 1]"]))).toEqual({ Ash: 13, Bex: 12 });
});

test("a fighter who is stunned before their first turn keeps their place in the order", () => {
  const rules = file(`gauges: { health: 20 }
effects: { stunned: { lasts: 1, skips: true } }
actions: { attack: { do: [die = 1d6, target.health -= die, { if: die == 6, give: stunned, to: target }] } }`);
  const round = ["Ash: At Bex. [d6 1]", "Bex: At Cid. [d6 2]", "Cid: At Ash. [d6 3]"];
  const verdict = read(rules, ["Ash: At Bex. [d6 6]", "Cid: At Ash. [d6 3]", ...round, ...round]);
  expect([healthOf(verdict), codesOf(verdict)]).toEqual([{ Ash: 11, Bex: 12, Cid: 16 }, []]);
});

test.each(["together", "secret"])(
  "in the order %s, a move with no roll does not silently take the next move's",
  (order) => {
    const rules = file(`gauges: { health: 20 }
turns: { order: ${order} }
end: { rounds: 2 }
actions: { punch: { do: target.health -= 1d6 }, kick: { do: target.health -= 2 * 1d6 } }`);
    const lines = ["Ash: I punch.", "Bex: I punch. [d6 1]", "Ash: I kick. [d6 5]", "Bex: I punch. [d6 2]"];
    expect(read(rules, lines, { form: FORUM }).status).toBe("needs-answer");
  },
);
