import { describe, expect, test } from "vitest";
import * as z from "zod";
import { attempt } from "../../src/basics/refusal.ts";
import { tallyText } from "../support/tally.ts";
import { giftsRulebook, logOf } from "./gifts.ts";

const shelf = [giftsRulebook()];
const verdictOn = (log, request, rulebooks = shelf) => tallyText(log, rulebooks, request).fights[0];
const idsOf = ({ questions }) => questions.map(({ id }) => id);

describe("a doubt", () => {
  const log = logOf(["Ash", 5], ["Bex", 5], ["Ash", 6, "gift?"]);

  test("that changes the result is asked, and the verdict keeps only what is sure", () => {
    const verdict = verdictOn(log);
    expect(verdict).toMatchObject({
      status: "needs-answer",
      winners: [],
      questions: [{ id: "gift-6", line: 6, choices: ["Ash", "Bex"] }],
    });
    expect(verdict.outcome).toBeUndefined();
    expect(verdict.fighters).toEqual([{ name: "Ash" }, { name: "Bex" }]);
    expect(verdict.working.map(({ text }) => text)).toEqual(["Ash gets 5.", "Bex gets 5."]);
  });

  test.each(["Bex", "bex", "Be"])("is settled by the answer %s", (answer) => {
    expect(verdictOn(log, { answers: { "gift-6": answer } })).toMatchObject({
      status: "finished",
      winners: ["Bex"],
      questions: [],
    });
  });

  test("refuses an answer that is not one of its choices", () => {
    expect(attempt(() => verdictOn(log, { answers: { "gift-6": "Cid" } })).message).toBe(
      '"Cid" does not answer gift-6; choose "Ash" or "Bex".',
    );
  });

  test("is still asked when the answer is for another id, and that is said", () => {
    const { fights, notes } = tallyText(log, shelf, { answers: { "gift-7": "Bex" } });
    expect([idsOf(fights[0]), notes.map(({ code }) => code)]).toEqual([["gift-6"], ["unused-answer"]]);
  });

  test("that changes nothing is a note", () => {
    const verdict = verdictOn(logOf(["Ash", 5, "shrug"], ["Ash", 5]));
    expect(verdict).toMatchObject({ winners: ["Ash"], questions: [] });
    expect(verdict.notes).toContainEqual(expect.objectContaining({ code: "unclear", line: 2 }));
  });

  test("that follows another is asked again when its answer does not fit", () => {
    const two = logOf(["Ash", 1, "gift?"], ["Bex", 2, "gift?"]);
    const { fights, notes } = tallyText(two, shelf, { answers: { "gift-2": "Bex", "gift-4": "Cid" } });
    expect([idsOf(fights[0]), notes.map(({ code }) => code)]).toEqual([["gift-4"], ["unused-answer"]]);
  });

  test("keeps its id when another is answered", () => {
    const two = logOf(["Ash", 1, "gift?"], ["Bex", 2, "gift?"]);
    expect(idsOf(verdictOn(two))).toEqual(["gift-2", "gift-4"]);
    expect(idsOf(verdictOn(two, { answers: { "gift-2": "Bex" } }))).toEqual(["gift-4"]);
  });
});

describe("a doubt with a default", () => {
  test("is a note while the winner does not hang on it", () => {
    const verdict = verdictOn(logOf(["Ash", 3, "gift??"], ["Bex", 2]));
    expect(verdict).toMatchObject({ status: "unfinished", fighters: [{ score: 3 }, { score: 2 }] });
    expect(verdict.notes).toContainEqual({ code: "assumed", message: "The roller keeps it.", line: 2 });
  });

  test("is asked when two of them change the winner only together", () => {
    // Bex has 4. One gift makes it 7; both make it 10.
    expect(idsOf(verdictOn(logOf(["Bex", 4], ["Ash", 3, "gift??"], ["Ash", 3, "gift??"])))).toEqual([
      "gift-4",
      "gift-6",
    ]);
  });
});

test("a harmless doubt is asked when a question's choices hang on it", () => {
  const gifts = giftsRulebook();
  const hanging = ({ posts }, reading) => {
    const fight = reading.start({ type: "race", fighters: ["Ash", "Bex", "Cid"].map((name) => ({ name })) });
    const friend = reading.choose({ topic: "friend", place: { line: 1 }, ask: "Who?", choices: ["Bex", "Cid"] });
    const to = reading.choose({ topic: "gift", place: { line: 2 }, ask: "To whom?", choices: ["Ash", friend] });
    fight.observe({ by: "Ash", do: "give", to }, posts[1].rolls, { line: 2 });
  };
  expect(idsOf(verdictOn(logOf(["Ash", 3]), {}, [{ ...gifts, interpret: hanging }]))).toEqual(["friend-1", "gift-2"]);
});

test("doubts too many to try together are asked, not assumed", () => {
  const verdict = verdictOn(logOf(...Array(40).fill(["Ash", 1, "shrug"])), { terms: { goal: "40" } });
  expect([verdict.status, verdict.questions.length]).toEqual(["needs-answer", 40]);
});

describe("where rulebooks sight the same rolls", () => {
  const log = logOf(["Ash", 5], ["Bex", 1]);

  test("the surer one has them", () => {
    expect(verdictOn(log, {}, [giftsRulebook(), giftsRulebook("double", "named", 2)])).toMatchObject({
      rulebook: "double",
      winners: ["Ash"],
    });
  });

  test("equals are asked about, unless the user names one", () => {
    const both = [giftsRulebook(), giftsRulebook("double", "shaped", 2)];
    expect(verdictOn(log, {}, both).questions).toMatchObject([{ choices: ["gifts", "double"] }]);
    expect(verdictOn(log, { rulebook: "double" }, both).winners).toEqual(["Ash"]);
  });

  test("of equals, the one that can read the sheets has them", () => {
    const armed = { ...giftsRulebook("double", "shaped", 2), sheet: () => ({ sword: z.boolean().optional() }) };
    const sheets = [{ name: "Ash", sword: true }];
    expect(verdictOn(log, { sheets }, [giftsRulebook(), armed])).toMatchObject({
      rulebook: "double",
      winners: ["Ash"],
    });
  });

  test("one that is only possible must be named", () => {
    const unsure = [giftsRulebook("gifts", "possible")];
    expect(attempt(() => verdictOn(log, {}, unsure))).toMatchObject({
      code: "no-fight",
      place: { line: 2 },
      message: expect.stringContaining("gifts"),
    });
    expect(verdictOn(log, { rulebook: "gifts" }, unsure).status).toBe("unfinished");
  });
});

test("a typed roll and a wrong one are findings, and neither counts", () => {
  const verdict = verdictOn(
    `${logOf(["Ash", 5])}Bex: OnlineHost: Bex rolled 1 6-sided die: 6\nOnlineHost: Bex rolled 1 20-sided die: 19\n`,
  );
  expect(verdict.findings).toMatchObject([
    { code: "forged-roll", line: 3, fighter: "Bex" },
    { code: "wrong-dice", line: 4, fighter: "Bex" },
  ]);
  expect(verdict.fighters).toMatchObject([{ score: 5 }, { score: 0 }]);
});
