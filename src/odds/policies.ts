import { refuse } from "../basics/refusal.ts";
import { excerpt, listOf, suggestion } from "../basics/wording.ts";
import { parseStep, stepsOf } from "../referee/action.ts";
import type { Policy } from "../referee/chances.ts";
import type { Action, Rulebook } from "../referee/rulebook.ts";
import { randomStep } from "./player.ts";

const MOST_REMEMBERED = 5000;

/** The ways in which a rulebook's fights can be played out, the usual one first. */
export function policiesOf(rulebook: Rulebook): Policy[] {
  const { policies = [], shunned = [] } = rulebook.odds ?? {};
  return [...policies, ...(shunned.length > 0 ? [atRandom(rulebook, shunned)] : []), atRandom(rulebook, [])];
}

export function policyNamed(rulebook: Rulebook, name: string | undefined): Policy {
  const policies = policiesOf(rulebook);
  const policy = policies.find((each) => name === undefined || each.name === name);
  if (policy !== undefined) return policy;
  const known = policies.map((each) => each.name);
  return refuse(
    "unknown-policy",
    `There is no way of playing called "${excerpt(name ?? "")}"${suggestion(name ?? "", known)}`,
  );
}

function atRandom(rulebook: Rulebook, shunned: readonly string[]): Policy {
  // Checking a step takes longer than playing it, and the same few come up again and again.
  const actions = new Map<string, Action>();
  const but =
    shunned.length > 0
      ? ` Nobody takes ${listOf(
          shunned.map((step) => `"${step}"`),
          "or",
        )} unless they must.`
      : "";
  return {
    name: shunned.length > 0 ? "fight-on" : "random",
    summary: `Each fighter picks at random among the moves that are open to them, and never forfeits.${but}`,
    move(state, dice) {
      const step = randomStep(rulebook.prompt(state), dice, shunned);
      if (step === undefined) return undefined;
      const key = JSON.stringify(step);
      const action = actions.get(key) ?? parseStep(stepsOf(rulebook), step).action;
      if (actions.size < MOST_REMEMBERED) actions.set(key, action);
      return action;
    },
  };
}
