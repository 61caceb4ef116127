import type { Rulebook, Step } from "../../referee/rulebook.ts";
import { nameSchema } from "../../referee/schema.ts";
import { shapeOf } from "./compile/keys.ts";
import { isGroup, type Move } from "./compile/moves.ts";
import { labelOf } from "./compile/names.ts";
import type { Rules } from "./compile/rules.ts";
import { oddsOf } from "./odds.ts";
import { admit, settle } from "./play/books.ts";
import { Bout } from "./play/bout.ts";
import { deadlineOf } from "./play/clock.ts";
import { decide, disqualify } from "./play/decide.ts";
import { describe } from "./play/describe.ts";
import { isAction } from "./play/legal.ts";
import { prompt } from "./play/prompt.ts";
import { start } from "./play/start.ts";
import { type CustomKinds, evolve } from "./play/state.ts";
import { awaited } from "./play/turns.ts";
import { view } from "./play/view.ts";
import { worth } from "./play/worth.ts";

/** Goes up when the same file and actions could give another result, or other events. */
const VERSION = 1;

function stepOf(move: Move): Step {
  const aimed = isAction(move) && move.target !== "none" && !isGroup(move.target);
  const target = () => nameSchema().optional().describe("Whom it is aimed at, if there is a choice.");
  return {
    summary: move.about ?? `${move.label}.`,
    fields: () => ({ ...(aimed && { target: target() }), ...shapeOf(move.options) }),
  };
}

function stepsOf({ actions, turns, posts }: Rules): Record<string, Step> {
  const moves = [...actions, ...actions.flatMap(({ reactions }) => reactions)];
  return {
    ...(turns.rolled && { initiative: { summary: "Rolls for a place in the order." } }),
    ...Object.fromEntries(moves.map((move) => [move.name, stepOf(move)])),
    ...(!moves.some(({ name }) => name === "pass") && {
      pass: { summary: "Gives up a turn in which nothing else can be done." },
    }),
    continue: { summary: "Rolls the dice that are due before anyone can act, if there are any." },
    forfeit: { summary: "Gives up the fight." },
    ...(posts.hours !== undefined && {
      "time-out": { summary: "Records that the fighter's time for a post has run out." },
    }),
  };
}

/** Compiled rules as the object that every door knows. */
export function bookOf(rules: Rules): Rulebook<CustomKinds> {
  const { id, name, summary, types, leftToStaff, turns } = rules.definition;
  return {
    id,
    version: VERSION,
    name: name ?? labelOf(id),
    summary: summary ?? "A community's own rules.",
    types: Object.keys(types).length > 0 ? types : { fight: "A fight under these rules." },
    leftToStaff,
    sheet: () => ({
      ...shapeOf(rules.sheet),
      side: nameSchema().optional().describe("Fighters with the same side are a team."),
    }),
    terms: () => shapeOf(rules.terms),
    options: () => ({}),
    steps: stepsOf(rules),
    start: (setup) => start(rules, setup),
    decide: (state, action, desk) => decide(rules, state, action, desk),
    disqualify: (state, fighter, margin) => disqualify(rules, state, fighter, margin),
    evolve,
    ending: (state) => state.course.ending ?? undefined,
    prompt: (state) => prompt(rules, state),
    view: (state, ending) => view(rules, state, ending),
    describe,
    worth,
    due(state) {
      const at = deadlineOf(state);
      const first = at === undefined ? undefined : state.cast[awaited(new Bout(rules, state))[0] ?? -1];
      return at === undefined || first === undefined ? undefined : { at, action: { by: first.name, do: "time-out" } };
    },
    ...(turns.order === "secret" && {
      secrets: ({ sealed, cast, course }) =>
        course.ending === null ? sealed.map(({ by }) => cast[by]?.name as string) : [],
    }),
    detect: () => [],
    interpret() {},
    odds: oddsOf(rules.definition),
    procedures: {},
    admit: (challenge, books) => ({ fighters: admit(rules, challenge, books), effects: [] }),
    settle: (state, ending, books, margin) => settle(rules, state, ending, books, margin),
  };
}
