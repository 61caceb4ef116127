import { describe, expect, test } from "vitest";
import { judge } from "../../../src/referee/judge.ts";
import { isles } from "../../../src/rulebooks/isles/index.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { chatForms } from "../../support/chat-forms.ts";
import { chanceOf, playAtRandom } from "../../support/random-play.ts";
import { codesOf, resultOf, tallyText } from "../../support/tally.ts";
import { randomSetup } from "./random-fights.ts";
import { labelOf, proseOf, tagOf, tell } from "./telling.ts";

const TYPES = Object.keys(isles.types);
const FIGHTS = 60;
/** Each answer is another tally, so fights in prose stop after this many steps. */
const SHORT_FIGHT = 14;

/** A random legal fight. Seeds take turns at the types, the forms, and how much the room writes down. */
function fought(seed, say, settings = {}) {
  const chance = chanceOf(seed);
  const script = randomSetup(settings.type ?? TYPES[seed % TYPES.length], chance);
  if (script.type === "assassination") script.fighters[1].bodyguards = script.fighters.slice(2).map(({ name }) => name);
  const allow = (offer) => offer.by !== undefined && offer.do !== "forfeit" && offer.label !== "Sneak up";
  const played = playAtRandom(isles, script, seed, { allow, rarely: 30, steps: settings.steps });
  const known = settings.known ?? chance.pick(["sheets", "listed", "nothing"]);
  const said = tell(script, played, {
    say,
    chance,
    listDice: known === "listed",
    scores: settings.scores ?? chance.oneIn(2),
  });
  const sheets =
    known === "sheets" || (script.type === "assassination" && script.fighters.length > 2) ? script.fighters : undefined;
  return { said, chance, sheets, form: chatForms[seed % chatForms.length], truth: resultOf(judge(played.fight)) };
}

function tallied({ said, form, sheets }, answers) {
  const { fights } = tallyText(form.write(said), shelf, { sheets, answers });
  expect(fights, form.write(said)[0]).toHaveLength(1);
  return fights[0];
}

const shown = (seed, { form, said, sheets }) => `seed ${seed} ${JSON.stringify(sheets)}\n${form.write(said)}`;
const declaring = (step) => `::goes to work:: ${tagOf(step)}`;

test("a fight with declared actions tallies as it was played, with no finding", () => {
  for (let seed = 1; seed <= FIGHTS; seed++) {
    const fight = fought(seed, declaring);
    const verdict = tallied(fight);
    expect([verdict.questions, verdict.findings], shown(seed, fight)).toEqual([[], []]);
    expect(resultOf(verdict), shown(seed, fight)).toEqual(fight.truth);
  }
}, 60_000);

describe("one planted fault gives its finding, and changes nothing else", () => {
  const copy = (message, parts) => ({ ...message, parts });
  const FAULTS = {
    "score-mismatch": (said, at) => {
      const score = said.slice(at).find(({ isScore }) => isScore);
      score.parts = [score.parts[0].replace(/-(\d+)/, (_, figure) => `-${Number(figure) + 37}`)];
    },
    "wrong-dice": (said, at) => said[at].parts.splice(1, 0, { sides: 77, faces: [70, 71] }),
    "forged-roll": (said, at) => said[at].parts.splice(1, 0, { ...said[at].parts[1], typed: true }),
    "out-of-turn": (said, at) => said.splice(at + 2, 0, copy(said[at], said[at].parts.slice(1))),
  };
  test.each(Object.keys(FAULTS))(
    "%s",
    (code) => {
      let planted = 0;
      for (let seed = 1; seed <= FIGHTS / 3; seed++) {
        const fight = fought(seed, declaring, { known: "sheets", scores: true, type: TYPES[seed % 3] });
        const turns = fight.said.flatMap(({ step, parts }, at) =>
          step && step.do !== "initiative" ? [{ at, step, parts }] : [],
        );
        // An extra roll is plain to see where someone else's roll is next, and the fight goes on after that.
        const plain = turns.filter(({ step, parts }, index) => {
          const next = turns[index + 1];
          return (
            step.do === "combat" &&
            parts.length === 2 &&
            next?.step.by !== step.by &&
            next?.parts.length > 1 &&
            turns[index + 2]?.parts.length > 1
          );
        });
        if (plain.length === 0) continue;
        FAULTS[code](fight.said, fight.chance.pick(plain).at);
        const verdict = tallied(fight);
        expect(codesOf(verdict), shown(seed, fight)).toEqual([code]);
        expect(resultOf(verdict), shown(seed, fight)).toEqual(fight.truth);
        planted++;
      }
      expect(planted).toBeGreaterThan(5);
    },
    600_000,
  );
});

/** What someone who was in the room would answer, looking at the line in question. */
function truthfulAnswer({ id, line, choices }, { said, form }) {
  const turns = said.filter(({ step }) => step !== undefined);
  const topic = id.split("-")[0];
  if (topic === "rulebook") return "isles";
  if (topic === "choice") return turns.at(-1).step.do;
  if (topic === "health" || topic === "turn") return choices[0];
  const linesUpTo = (message) =>
    form
      .write(said.slice(0, said.indexOf(message) + 1))[0]
      .replace(/\s*(<\/BODY.*)?\s*$/, "")
      .split("\n").length;
  const at = turns.findIndex((message) => linesUpTo(message) >= line);
  const { step } = turns[at];
  if (topic === "quiet") return step.faces.length === 0 ? "yes" : "no";
  if (topic === "rearm") return step.do === "rearm" ? "yes" : "no";
  return [`${labelOf(step)} at ${step.target}`, labelOf(step)].find((label) => choices.includes(label));
}

test("a fight told in prose is ruled right or asked about, and true answers reach the true result", () => {
  const counts = { right: 0, asked: 0, wrong: 0 };
  const faults = [];
  for (let seed = 1; seed <= FIGHTS / 2; seed++) {
    const fight = fought(seed, proseOf, { steps: SHORT_FIGHT });
    const answers = {};
    let verdict = tallied(fight);
    const asked = verdict.questions.length > 0;
    while (verdict.questions.length > 0) {
      const [question] = verdict.questions;
      answers[question.id] = truthfulAnswer(question, fight);
      if (answers[question.id] === undefined) break;
      verdict = tallied(fight, answers);
    }
    const right = JSON.stringify(resultOf(verdict), sorted) === JSON.stringify(fight.truth, sorted);
    counts[asked ? "asked" : right ? "right" : "wrong"]++;
    if (!right)
      faults.push(
        `${shown(seed, fight)}${JSON.stringify([asked, answers, verdict.questions[0], verdict.findings[0]])}`,
      );
  }
  console.info(`isles in prose: ${JSON.stringify(counts)}`);
  expect(faults).toEqual([]);
  expect(counts.right).toBeGreaterThan(FIGHTS / 8);
}, 60_000);

function sorted(_, value) {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
}
