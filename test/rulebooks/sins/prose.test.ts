import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { sins } from "../../../src/rulebooks/sins/index.ts";
import { readTranscript } from "../../../src/transcripts/read.ts";
import { forumForms } from "../../support/forum-forms.ts";
import { resultOf, tallyText } from "../../support/tally.ts";
import { proseOf } from "./phrasings.ts";
import { mpOf, nameOf, randomMatch, timed } from "./support.ts";

const gaia = forumForms.find(({ id }) => id === "gaia-pasted");
const TYPES = Object.keys(sins.types);
const MATCHES = 24;

/** The true answers to as many questions as offer one. A later question may hang on an earlier that is still open. */
function trueAnswers(questions, stepAt) {
  const answers = {};
  for (const { id, line, choices } of questions) {
    const [, topic, place] = /^(action|mp)(\d)/.exec(id);
    const action = stepAt(line).actions[place - 1];
    const truth = topic === "mp" ? String(mpOf(action)) : nameOf(action);
    if (!choices.includes(truth)) break;
    answers[id] = truth;
  }
  return answers;
}

/** Tallies a match, and answers its questions truthfully until none is left. */
function judgeProse({ said, verdict }) {
  const [content] = gaia.write(timed(said));
  const { posts } = readTranscript([{ name: "page", content }], {});
  const stepAt = (line) => said[posts.findIndex((post) => post.line === line)].step;
  const answers = {};
  let [fight] = tallyText(content, shelf).fights;
  const asked = fight.status === "needs-answer";
  while (fight.status === "needs-answer") {
    const more = trueAnswers(fight.questions, stepAt);
    if (Object.keys(more).length === 0) return "wrong";
    [fight] = tallyText(content, shelf, { answers: Object.assign(answers, more) }).fights;
  }
  if (!isDeepStrictEqual(resultOf(fight), resultOf(verdict)) || fight.findings.length > 0) return "wrong";
  return asked ? "asked" : "right";
}

test.each([
  ["plain prose, with the referee's figures", 2, true, MATCHES],
  ["plain prose alone", 2, false, MATCHES / 2],
  ["any prose, with the referee's figures", Infinity, true, MATCHES / 2],
  ["any prose alone", Infinity, false, 0],
])(
  "%s is never ruled wrong",
  (title, plainest, judged, fewestRight) => {
    const seeds = { right: [], asked: [], wrong: [] };
    for (let seed = 0; seed < MATCHES; seed++) {
      const type = TYPES[seed % TYPES.length];
      const steps = type === "sudden-death" || (judged && type === "first-round") ? 2000 : 8;
      seeds[judgeProse(randomMatch(type, seed, proseOf(plainest), { judged, steps }))].push(seed);
    }
    console.info(
      `${title}: ${Object.entries(seeds)
        .map(([how, { length }]) => `${length} ${how}`)
        .join(", ")}`,
    );
    expect(seeds.wrong).toEqual([]);
    expect(seeds.right.length).toBeGreaterThanOrEqual(fewestRight);
  },
  120_000,
);
