import { describe, expect, test } from "vitest";
import { attempt } from "../../../../src/basics/refusal.ts";
import { judge } from "../../../../src/referee/judge.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { chatForms, discordForms } from "../../../support/chat-forms.ts";
import { chanceOf } from "../../../support/random-play.ts";
import { codesOf, resultOf, tallyText } from "../../../support/tally.ts";
import { playMatch, saidOf } from "./narrate.ts";
import { PROSE } from "./phrasings.ts";

const RUNS = Number(process.env.RUNS ?? 60);
const seeds = Array.from({ length: RUNS }, (_, at) => at + 1);
const FORMS = [...chatForms, ...discordForms];
const aol = chatForms[0];

function tallied(match, form = aol, answers = {}) {
  const [text] = form.write(saidOf(match));
  const fights = attempt(() => tallyText(text, shelf, { answers })).fights ?? [];
  return { text, fights, verdict: fights[0], why: `seed ${match.seed}, ${form.id}\n${text}` };
}

const truthOf = ({ fight }) => resultOf(judge(fight));

describe("a legal match tallies to what play gave", () => {
  test.each(["turn", "round", "never"])("with the score posted each %s", (scores) => {
    for (const seed of seeds) {
      const match = playMatch(seed, { scores });
      const { fights, verdict, why } = tallied(match, FORMS[seed % FORMS.length]);
      const seen = { fights: fights.length, findings: verdict?.findings, questions: verdict?.questions };
      expect(seen, why).toEqual({ fights: 1, findings: [], questions: [] });
      expect(resultOf(verdict), why).toEqual(truthOf(match));
      expect(verdict.proctor, why).toEqual(judge(match.fight).proctor);
    }
  });
});

/** Each plants one fault at an attack. The match's result stays what play gave. */
const FAULTS = {
  "a score that is wrong once": [
    "score-mismatch",
    (go, _, chance) => {
      go.slip = { [go.state.goal.to === "health" ? go.targets[0] : go.by]: chance.between(1, 4) };
    },
  ],
  "a wrong score that is carried forward": [
    "score-mismatch",
    (go, { goes }, chance) => {
      const slip = { [go.state.goal.to === "health" ? go.targets[0] : go.by]: chance.between(1, 4) };
      for (const later of goes.slice(goes.indexOf(go))) later.slip = slip;
    },
  ],
  "a roll of the wrong sides": [
    "wrong-dice",
    (go) => {
      go.rolls = [{ sides: go.rolls[0].sides + 3, faces: go.rolls[0].faces.map((face) => face + 1) }, ...go.rolls];
    },
  ],
  "a roll of one die too many": [
    "wrong-dice",
    (go) => {
      go.rolls = [{ sides: go.rolls[0].sides, faces: [...go.rolls[0].faces, 20] }, ...go.rolls];
    },
  ],
  "a typed roll": [
    "forged-roll",
    (go) => {
      go.rolls = [{ ...go.rolls[0], faces: go.rolls[0].faces.map(() => 30), typed: true }, ...go.rolls];
    },
  ],
  "a roll out of turn that is retracted": [
    "out-of-turn",
    (go, { script }, chance) => {
      const { name, dice } = chance.pick(
        go.before.fighters.filter((each) => each.status === "in" && each.name !== go.by),
      );
      const victim = script.fighters.length > 2 ? go.by : "the ribs";
      const faces = Array.from({ length: dice.count }, (_, at) => 21 + at);
      go.extra = [
        [name, `::kicks ${victim}::`],
        [name, { sides: dice.sides, faces }],
      ];
    },
  ],
};

describe("one planted fault gives one finding", () => {
  test.each(Object.keys(FAULTS))("%s", (fault) => {
    const [code, plant] = FAULTS[fault];
    for (const seed of seeds) {
      const chance = chanceOf(seed);
      const match = playMatch(seed, { plain: true });
      const attacks = match.goes.filter(
        ({ step, before, by }) =>
          step.do === "attack" && before.fighters.some((each) => each.name === by && each.status === "in"),
      );
      plant(chance.pick(attacks), match, chance);
      const { verdict, why } = tallied(match, chatForms[seed % chatForms.length]);
      expect({ findings: verdict.findings.map((finding) => finding.code), questions: verdict.questions }, why).toEqual({
        findings: [code],
        questions: [],
      });
      expect(resultOf(verdict), why).toEqual(truthOf(match));
    }
  });
});

describe("attacks told in prose are ruled right or asked about, never wrong", () => {
  const types = ["mass-spar", "team-spar", "tournament-mass"];

  /** Answers each question by the match that was played, until none is left. */
  function answerTruly(match) {
    const answers = {};
    for (
      let { verdict, text } = tallied(match);
      verdict.status === "needs-answer";
      { verdict } = tallied(match, aol, answers)
    ) {
      for (const { id, line } of verdict.questions) {
        const rollsBefore = text
          .split("\n")
          .slice(0, line)
          .filter((each) => each.startsWith("OnlineHost")).length;
        answers[id] = match.goes[rollsBefore - 1].targets[0];
      }
    }
    return answers;
  }

  test.each([
    ["turn", 0.6],
    ["round", 0.4],
    ["never", 0],
  ])(
    "with the score posted each %s",
    (scores, leastRight) => {
      const counts = { right: 0, asked: 0, attacks: 0, questions: 0 };
      for (const seed of seeds.slice(0, RUNS / 3)) {
        const match = playMatch(seed, { types, scores, phrasings: PROSE, plain: true });
        const answers = answerTruly(match);
        const { verdict, why } = tallied(match, aol, answers);
        expect({ ...resultOf(verdict), findings: codesOf(verdict) }, why).toEqual({ ...truthOf(match), findings: [] });
        counts[Object.keys(answers).length === 0 ? "right" : "asked"]++;
        counts.attacks += match.goes.filter(({ step }) => step.do === "attack").length;
        counts.questions += Object.keys(answers).length;
      }
      if (process.env.RUNS) console.log(scores, counts);
      expect(counts.right / (counts.right + counts.asked)).toBeGreaterThanOrEqual(leastRight);
      expect(counts.questions / counts.attacks).toBeLessThan(0.35);
    },
    60_000,
  );
});
