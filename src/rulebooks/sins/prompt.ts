import type { Field, ListField, Offer } from "../../referee/offer.ts";
import { GUESS_DIE } from "./first-attack.ts";
import { actionsDue, defencesLeft, isLoneAttack, itemsLeft } from "./limits.ts";
import { awaitsRecheck, ending } from "./match.ts";
import { isItem, isSpell, type Kind, makeMove, writeMove } from "./moves.ts";
import { kindsIn, ROUNDS } from "./rounds.ts";
import { FEWEST_DEFENCES } from "./schemas.ts";
import { type Fighter, type State, sidesOf } from "./state.ts";

const MOST_DEFENCES_OFFERED = 100;

export function prompt(state: State): Offer[] {
  if (ending(state) !== undefined) return disputeOffers(state);
  const forfeits = state.fighters.map(({ name }) => ({ by: name, do: "forfeit", label: "Forfeit", optional: true }));
  const always = [...forfeits, ...disputeOffers(state), ...limitOffers(state)];
  if (state.onHold) return [...holdOffers(state, "resume", "Resume"), ...always];
  const awaited = state.next === null ? guessOffers(state) : turnOffers(state, sidesOf(state, state.next)[0]);
  return [...awaited, ...holdOffers(state, "time-out", "Time out"), ...always];
}

function guessOffers({ fighters }: State): Offer[] {
  const except = fighters.flatMap(({ guess }) => guess ?? []);
  const fields: Field[] = [{ name: "number", label: "Your guess", kind: "number", min: 1, max: GUESS_DIE, except }];
  return fighters
    .filter(({ guess }) => guess === null)
    .map(({ name }) => ({ by: name, do: "guess", label: "Guess the d100", fields }));
}

function turnOffers(state: State, fighter: Fighter): Offer[] {
  const round = ROUNDS[state.type];
  const kinds: Kind[] = isLoneAttack(state) ? ["attack", "spell"] : kindsIn(round);
  const max = actionsDue(state);
  const actions: ListField = {
    kind: "list",
    min: state.options.shortTurns ? 1 : max,
    max,
    choices: [],
    budgets: { MP: fighter.mana },
  };
  for (const kind of kinds) {
    if (isSpell(kind)) {
      for (let mp = 1; mp <= Math.min(round.spellCap, fighter.mana); mp++) {
        actions.choices.push({ value: writeMove({ kind, mp }), label: makeMove({ kind, mp }), costs: { MP: mp } });
      }
      continue;
    }
    const left = usesLeft(state, fighter, kind);
    if (left <= 0) continue;
    const label = makeMove({ kind, mp: 0 });
    if (left < Infinity) actions.budgets[label] = left;
    actions.choices.push({
      value: writeMove({ kind, mp: 0 }),
      label,
      ...(left < Infinity && { costs: { [label]: 1 } }),
    });
  }
  const fields = [{ name: "actions", label: "Actions, in order", ...actions }];
  return [
    { by: fighter.name, do: "turn", label: state.surprise ? "Surprise attack" : "Take your turn", fields },
    { by: fighter.name, do: "pass", label: "Pass", optional: true },
  ];
}

function usesLeft(state: State, fighter: Fighter, kind: Kind): number {
  if (isItem(kind)) return itemsLeft(fighter, kind);
  return kind === "defence" ? defencesLeft(state, fighter) : Infinity;
}

/** A match on hold waits for its fighters. */
function holdOffers({ fighters, referee, onHold }: State, step: string, label: string): Offer[] {
  const referees = { do: step, label, optional: true, ...(referee !== null && { fixed: { by: referee } }) };
  return [...fighters.map(({ name }) => ({ by: name, do: step, label, optional: !onHold })), referees];
}

function disputeOffers(state: State): Offer[] {
  if (state.next === null) return [];
  const fields: Field[] = [{ name: "reason", label: "What was misjudged", kind: "text" }];
  const offers = state.fighters.map(({ name }): Offer => ({ by: name, do: "dispute", label: "Dispute", fields }));
  if (awaitsRecheck(state)) {
    offers.push({ do: "recheck", label: "Checked: settled", fixed: { settled: true } });
    offers.push({ do: "recheck", label: "Checked: left for review", fixed: { settled: false } });
  }
  return offers.map((offer) => ({ ...offer, optional: true }));
}

function limitOffers({ type }: State): Offer[] {
  if (ROUNDS[type].defence === undefined) return [];
  const fields: Field[] = [
    { name: "limit", label: "Defences each", kind: "number", min: FEWEST_DEFENCES, max: MOST_DEFENCES_OFFERED },
  ];
  return [{ do: "limit-defence", label: "Limit Defence", fields, optional: true }];
}
