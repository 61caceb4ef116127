import { refuse } from "../basics/refusal.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import { parseStep, stepsOf } from "../referee/action.ts";
import type { Policy } from "../referee/chances.ts";
import type { Action, Rulebook } from "../referee/rulebook.ts";
import { randomStep } from "./player.ts";

const MOST_REMEMBERED = 5000;

/** The ways in which a rulebook's fights can be played out, the usual one first. */
export function policiesOf(rulebook: Rulebook): Policy[] {
  return [...(rulebook.odds?.policies ?? []), atRandom(rulebook)];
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

function atRandom(rulebook: Rulebook): Policy {
  // Checking a step takes longer than playing it, and the same few come up again and again.
  const actions = new Map<string, Action>();
  return {
    name: "random",
    summary: "Each fighter picks at random among the moves that the fight is waiting for, and never forfeits.",
    move(state, dice) {
      const step = randomStep(rulebook.prompt(state), dice);
      if (step === undefined) return undefined;
      const key = JSON.stringify(step);
      const action = actions.get(key) ?? parseStep(stepsOf(rulebook), step).action;
      if (actions.size < MOST_REMEMBERED) actions.set(key, action);
      return action;
    },
  };
}
