import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import { canonical } from "../../record/canonical.ts";
import { type Fields, fit, schemaOf } from "../../referee/schema.ts";
import type { Binding } from "../../referee/upkeep.ts";
import { admit, choicesOf, type Proposal, setupOf } from "../fights/admission.ts";
import { openBooks, quietMargin } from "../keeping/books.ts";
import { type Cast, plays } from "../keeping/characters.ts";
import type { CharacterRow, Entrant } from "../rows.ts";
import type { Reads } from "../storage.ts";
import type { Hall, Visit } from "../visit.ts";

function atStake({ rulebook }: Hall<Reads>, terms: Fields): string[] {
  return rulebook.upkeep?.atStake?.(fit(schemaOf(rulebook.terms), terms, ["terms"])) ?? [];
}

/** Everyone whose yes is needed: the fighters, whoever is to run the fight, and whoever it is over. */
export function partiesTo(hall: Hall<Reads>, { fighters, official, terms }: Proposal, cast: Cast): CharacterRow[] {
  const names = [fighters.map(({ name }) => name), official ?? [], atStake(hall, terms)].flat();
  return [...new Set(names.flatMap((name) => cast.find(name) ?? []))];
}

/** The rule by which a fighter must answer this proposal, if there is one today. */
export async function bindingOf(hall: Hall<Reads>, proposal: Proposal, cast: Cast): Promise<Binding | undefined> {
  const books = await openBooks(hall, { scene: proposal.scene });
  const binding = attempt(() =>
    hall.rulebook.upkeep?.binding?.(setupOf(hall, cast, proposal, books), books, quietMargin(hall)),
  );
  return binding instanceof Refusal ? undefined : binding;
}

/**
 * A proposal with everyone under their own name. It is checked as if it were to start now, so that whoever
 * may not fight is told at once. `before` has what the other players have chosen so far.
 */
export async function checkProposal(
  visit: Visit<Reads>,
  cast: Cast,
  given: Proposal,
  before: readonly Entrant[] = [],
): Promise<Proposal> {
  const { rulebook } = visit;
  if (given.official !== null && rulebook.official === undefined) {
    refuse("invalid-value", `A ${rulebook.id} fight has no official.`);
  }
  const staked = atStake(visit, given.terms);
  const spelt = (value: unknown): unknown => {
    const name = staked.find((each) => each === String(value).trim());
    return name === undefined ? value : cast.active(name).name;
  };
  const proposal = {
    scene: given.scene,
    type: given.type,
    terms: Object.fromEntries(Object.entries(given.terms).map(([key, value]) => [key, spelt(value)])),
    fighters: given.fighters.map((entrant) => withOwnChoices(visit, cast.active(entrant.name), entrant, before)),
    official: given.official && cast.active(given.official).name,
  };
  const { type, terms } = (await admit(visit, proposal)).challenge;
  const known = rulebook.upkeep?.knownTerms === undefined ? [] : Object.entries(terms);
  for (const [key, value] of known.filter(([each]) => Object.hasOwn(proposal.terms, each))) {
    if (canonical(fit(schemaOf(rulebook.terms), proposal.terms)[key]) === canonical(value)) continue;
    refuse("not-yours-to-give", `Leave out the term ${key}: by the books, it is ${value}.`);
  }
  return { ...proposal, type };
}

/** Nobody chooses for another player's character, which keeps what its own player chose. */
function withOwnChoices(visit: Visit<Reads>, row: CharacterRow, entrant: Entrant, before: readonly Entrant[]): Entrant {
  const { name } = row;
  if (plays(visit, row)) return { ...entrant, name };
  const chosen = choicesOf(visit, before.find((each) => each.name === name) ?? {});
  const [key] =
    Object.entries(choicesOf(visit, entrant)).find(
      ([each, value]) => chosen[each] === undefined || canonical(value) !== canonical(chosen[each]),
    ) ?? [];
  if (key !== undefined) refuse("not-yours-to-give", `Only ${name}'s player may choose its ${key}.`);
  return { ...entrant, ...chosen, name };
}
