import { sameName } from "../../basics/names.ts";
import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { seededDice } from "../../dice/random.ts";
import { canonical } from "../../record/canonical.ts";
import type { Fight } from "../../referee/fight.ts";
import type { Offer } from "../../referee/offer.ts";
import type { Action } from "../../referee/rulebook.ts";
import type { Fields } from "../../referee/schema.ts";
import type { Reads } from "../storage.ts";
import type { Actor } from "./actors.ts";
import { type Ring, resume } from "./ring.ts";

// The rules also take steps and keys that only say what a transcript showed: the dice after a change of shape,
// an ally's sheet. A live player could help themselves with those, so they are held to what `prompt` offers.

/** What an actor is offered now. An offer to nobody by name is the staff's. */
export function offersTo({ rulebook, row }: Ring<Reads>, { name, official }: Actor): Offer[] {
  const offers = rulebook.prompt(row.state, official ? undefined : name);
  return offers.filter(({ by }) => (by === undefined ? official : !official && sameName(by, name)));
}

/** Refuses a step, or a key of one, that is not on offer. `parse` makes an action of a step. */
export function checkOffered(ring: Ring<Reads>, actor: Actor, step: Fields, parse: (step: Fields) => Action): void {
  const all = offersTo(ring, actor);
  const offers = all.filter((offer) => offer.do === step.do);
  const keys = offers.flatMap(({ fixed = {}, fields = [] }) => [
    ...Object.keys(fixed),
    ...fields.map(({ name }) => name),
  ]);
  const extra = Object.keys(step).filter((key) => key !== "do" && !keys.includes(key));
  if (offers.length > 0 && extra.length === 0) return;
  // Where the rules refuse it themselves, theirs is the better reason.
  const after = rehearse(ring, parse(step));
  if (offers.length === 0) {
    if (comesInAlone(ring, after, actor) || (extra.length === 0 && givesUpTurn(ring, after, actor))) return;
    const open = listOf([...new Set(all.map((offer) => offer.do))], "or");
    refuse("not-offered", `"${step.do}" is not open to ${actor.name} now${open === "" ? "" : `; try ${open}`}.`);
  }
  const plain = Object.fromEntries(Object.entries(step).filter(([key]) => !extra.includes(key)));
  const without = attempt(() => rehearse(ring, parse(plain)));
  // A key that changes nothing, such as the name of the only opponent, does no harm.
  if (without instanceof Refusal || canonical(without.state) !== canonical(after.state))
    refuse(
      "not-offered",
      `Leave out ${listOf(extra.map((key) => `"${key}"`))}: this fight does not offer that choice now.`,
    );
}

/** Plays an action on a copy, with dice that are not the fight's. */
function rehearse(ring: Ring<Reads>, action: Action): Fight {
  const fight = resume(ring);
  fight.play(action, seededDice(1));
  return fight;
}

function comesInAlone({ row }: Ring<Reads>, { rulebook, state }: Fight, { name, official }: Actor): boolean {
  const before = new Set(row.summary.fighters.map((fighter) => fighter.name));
  const newcomers = rulebook.view(state, undefined).fighters.filter((fighter) => !before.has(fighter.name));
  return !official && newcomers.length > 0 && newcomers.every((fighter) => sameName(fighter.name, name));
}

/** Anyone may lose their own turn without a roll, in whatever way the rules have. */
function givesUpTurn({ row }: Ring<Reads>, { rulebook, state, entries }: Fight, { name }: Actor): boolean {
  const stillAwaited = rulebook.prompt(state).some(({ by, optional }) => by === name && !optional);
  return row.summary.waitingFor.includes(name) && !stillAwaited && entries.every(({ rolls }) => rolls.length === 0);
}
