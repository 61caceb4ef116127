import { describe, expect, test } from "vitest";
import { CLEAN, figures, INITIATIVE, ruling, rulings } from "./logs.ts";

/** The log names no winner, and asks this one question. Gives the ruling after each answer. */
function answering(log, id, request = {}) {
  const { status, questions } = ruling(log, request);
  expect([status, questions.map((question) => question.id)]).toEqual(["needs-answer", [id]]);
  const after = (choice) => ruling(log, { ...request, answers: { [id]: choice } });
  return Object.fromEntries(questions[0].choices.map((choice) => [choice, after(choice)]));
}

// On the chart 20 is 2, 25 is 3, 30 is 4 and 35 is 5.
describe.each(["isles", "proctor"])("what a room says over the dice, under %s", (rulebook) => {
  const request = { rulebook };
  const duel = (rest, terms = "") => `Keeper: Duel to 10, no HS${terms}\n${INITIATIVE}\n${rest}`;
  const ASH_WINS = "Ash 36: 35 35";

  test("a target that was moved is asked about", () => {
    const log = duel(`Keeper: they want longer, so make it 15\n${ASH_WINS}\nBex 36: 35 35\nAsh 36: 1 1\nBex 36: 35 1`);
    const by = answering(log, "new-target-4", request);
    expect([by[10].winners, by[15].winners]).toEqual([["Ash"], ["Bex"]]);
  });

  test.each([
    ["Keeper: Bex was offline, scratch that", "the second"],
    ["Keeper: That doesn't count", "the second"],
    ["Ash: ((only a test, sorry))", "the first"],
  ])("a roll that is made again after “%s” is asked about", (said, likelier) => {
    const by = answering(duel(`${ASH_WINS}\n${said}\nAsh 36: 1 1\nBex 36: 35 35`), "struck-4", request);
    expect(Object.keys(by)[0]).toBe(likelier);
    expect([by["the first"].winners, by["the second"].winners]).toEqual([["Ash"], ["Bex"]]);
  });

  test("a roll that the proctor took back is left out unasked, if the winner is the same", () => {
    const verdict = ruling(duel("Ash 36: 20 1\nKeeper: roll again\nAsh 36: 1 1\nBex 36: 35 35"), request);
    expect(verdict).toMatchObject({ ...CLEAN, rulebook, winners: ["Bex"] });
    expect(figures(verdict, "score")).toEqual({ Ash: 0, Bex: 10 });
  });

  test("a proctor who refuses a second roll takes nothing back", () => {
    const log = duel("Ash 36: 1 1\nBex 36: 1 1\nAsh 36: 1 1\nKeeper: no rerolls\nAsh 36: 35 35\nBex 36: 35 35");
    // The handbook leaves it to the room whether a roll out of turn stands.
    const answers = rulebook === "proctor" ? { "remedy-8": "retracted" } : {};
    expect(ruling(log, { rulebook, answers })).toMatchObject({ winners: ["Bex"], findings: [{ code: "out-of-turn" }] });
  });

  test("no winner is named over a head start until it is set aside", () => {
    const log = duel(ASH_WINS, ". Bex gets a head start of 5");
    expect(ruling(log, request).questions).toMatchObject([{ id: "head-start-1" }]);
    expect(ruling(log, { ...request, answers: { "head-start-1": "yes" } }).winners).toEqual(["Ash"]);
    expect(ruling(duel(ASH_WINS, ", no handicap"), request).winners).toEqual(["Ash"]);
  });

  test("nor over a margin that the winner must have", () => {
    expect(ruling(duel(ASH_WINS, ". Must win by two"), request).questions).toMatchObject([{ id: "winning-margin-1" }]);
  });

  test.each([ASH_WINS, "Ash 36: 20 20"])("the proctor may call the fight off after %s", (roll) => {
    const by = answering(duel(`${roll}\nKeeper: Those were not Ash's dice. This match is void.`), "void-5", request);
    expect(by.yes).toMatchObject({ outcome: "void", winners: [] });
    expect(by.no.outcome).not.toBe("void");
  });

  test("a winner who is disqualified afterwards may lose the win", () => {
    const by = answering(duel(`${ASH_WINS}\nKeeper: Ash is disqualified for godmoding`), "disqualified-5", request);
    expect([by.yes.winners, by.no.winners]).toEqual([["Bex"], ["Ash"]]);
  });

  test("a disqualification ends a fight that is under way, but not an onlooker's", () => {
    const said = (by) => ruling(duel(`Ash 36: 30 30\nBex 36: 1 1\n${by}: Ash is disqualified`), request);
    expect(said("Keeper")).toMatchObject({ outcome: "default", winners: ["Bex"] });
    expect(said("Heckler").status).toBe("unfinished");
  });
});

describe("an isles room", () => {
  const duel = (rest) => `Keeper: Duel to 10\n${INITIATIVE}\n${rest}`;

  test("a first roll whose dice the proctor corrects is asked about", () => {
    const log = duel("Ash: [Combat]\nAsh 90: 80 77\nKeeper: you have 2d34, not 2d90\nAsh 34: 1 1\nBex 36: 35 35");
    const by = answering(log, "struck-5");
    expect(by["the second"]).toMatchObject({ winners: ["Bex"], findings: [{ code: "wrong-dice", line: 5 }] });
  });

  test("so is a Death Strike's", () => {
    const strikes = "Ash 60: 21 43 58\nKeeper: wrong dice\nAsh 30: 2 3 8\nBex: [Flee]";
    const by = answering(`Keeper: This is an AA on Bex, roll initiative\n${INITIATIVE}\n${strikes}`, "struck-4");
    expect([by["the first"].winners, by["the second"].outcome]).toEqual([["Ash"], "escape"]);
  });

  test("a last blow that the terms promise is asked about", () => {
    const log = `Keeper: Duel to 10. Bex gets a last swing\n${INITIATIVE}\nAsh: [Combat]\nAsh 36: 35 35\nBex 36: 36 36`;
    expect(ruling(log).questions).toMatchObject([{ id: "honor-strike-1" }]);
  });

  test("a concession in an aside is asked about", () => {
    const by = answering(duel("Ash 36: 30 30\nBex 36: 1 1\nAsh: ((dinner, I concede, sorry))"), "forfeit-6");
    expect([by.yes.winners, by.no.status]).toEqual([["Bex"], "unfinished"]);
  });

  test("a proctor who names the other winner is noted", () => {
    const { winners, notes } = ruling(duel("Ash 36: 35 35\nKeeper: Bex takes it 12-10"));
    expect(winners).toEqual(["Ash"]);
    expect(notes).toContainEqual(expect.objectContaining({ code: "miscount", fighter: "Bex", line: 5 }));
  });

  test("a disarm that the proctor waves off in other words is asked about", () => {
    const log = duel("Ash: [Destruction]\nAsh 32: 25 26\nKeeper: good steel, it holds\nBex: ::swings::\nBex 36: 35 35");
    expect(answering(log, "disarm-6").no).toMatchObject({ ...CLEAN, winners: ["Bex"] });
  });

  test("the first blow may be given away", () => {
    const verdict = ruling(duel("Ash: ::lets him have the first swing::\nBex 36: 35 35\nAsh 36: 35 35"));
    expect(verdict.winners).toEqual(["Bex"]);
  });

  test("a rematch is under the rules of the first fight", () => {
    const both = rulings(duel(`Ash 36: 35 35\nKeeper: rematch to 8\n${INITIATIVE}\nAsh 36: 30 30`));
    expect(both).toMatchObject([CLEAN, { ...CLEAN, winners: ["Ash"], terms: { target: 8 } }]);
  });

  test("a melee is not won while one who was called up has yet to strike", () => {
    const log = `Keeper: Melee: Ash, Bex, Cid. 10 hp apiece\n${INITIATIVE}\nCid 6: 3\nAsh: [Combat at Cid]\nAsh 36: 35 35`;
    expect(ruling(log)).toMatchObject({ status: "unfinished", waitingFor: ["Bex"] });
  });

  test.each(["Bex is GC of the Ravens", "Bex's the SiC, so 14 will do"])("“%s” gives a rank", (said) => {
    const log = `Keeper: This is an AA on Bex, roll initiative\nAsh 6: 3\nBex 6: 3\nKeeper: ${said}\nBex 20: 14`;
    expect(ruling(`${log}\nAsh 30: 21 23 28\nBex: [Flee]`)).toMatchObject({ outcome: "escape" });
  });
});
