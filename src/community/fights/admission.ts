import { refuse } from "../../basics/refusal.ts";
import { excerpt, listOf } from "../../basics/wording.ts";
import { receiptOf } from "../../record/entries.ts";
import type { Character, Effect } from "../../referee/books.ts";
import { blankPapers, type Margin, marginOf } from "../../referee/desk.ts";
import { Fight } from "../../referee/fight.ts";
import { judge } from "../../referee/judge.ts";
import type { Ledger } from "../../referee/ledger.ts";
import type { Setup } from "../../referee/rulebook.ts";
import { type Fields, schemaOf } from "../../referee/schema.ts";
import { parseCharacters, parseSetup } from "../../referee/setup.ts";
import type { Verdict } from "../../referee/verdict.ts";
import { openBooks, post, quietMargin, sheetAt } from "../keeping/books.ts";
import { Cast } from "../keeping/characters.ts";
import { announce } from "../outside/news.ts";
import type { Challenge, CharacterRow, FightRow } from "../rows.ts";
import { hashOf } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";
import { standingOf } from "./moves.ts";
import { openFight } from "./open.ts";

export type Proposal = Pick<Challenge, "scene" | "type" | "terms" | "fighters" | "official">;

const only = (fields: Fields, keys: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => keys.includes(key)));

function partKeys({ rulebook }: Hall<Reads>): string[] {
  return ["side", ...(rulebook.upkeep?.parts ?? [])].filter((key) => key in schemaOf(rulebook.sheet).shape);
}

/** Where a fighter stands in a fight, which everyone agrees to. */
export function partOf(hall: Hall<Reads>, entrant: Fields): Fields {
  return only(entrant, partKeys(hall));
}

/** What a fighter brings to a fight, which only its player chooses. */
export function choicesOf({ rulebook }: Hall<Reads>, entrant: Fields): Fields {
  return only(entrant, rulebook.upkeep?.chosen ?? []);
}

/** The sheet that a character enters with. The rest of it comes from the books, not from whoever is asking. */
function sheetFor(hall: Hall<Reads>, row: CharacterRow, given: Fields, at: number): Character<Fields> {
  const { chosen = [], choose, playerKey } = hall.rulebook.upkeep ?? {};
  const open = [...partKeys(hall), ...chosen];
  const key = Object.keys(given).find((each) => !open.includes(each));
  if (key !== undefined) {
    refuse("not-yours-to-give", `"${excerpt(key)}" is not chosen for one fight; you may give only ${listOf(open)}.`);
  }
  const [sheet, choices] = [sheetAt(hall, row, at), choicesOf(hall, given)];
  const brought = Object.keys(choices).length === 0 ? {} : (choose?.(sheet, choices) ?? choices);
  // A record is for ever, so it tells players apart without naming them.
  const player = playerKey !== undefined && row.owner !== null && { [playerKey]: hashOf(row.community + row.owner) };
  return { ...sheet, ...partOf(hall, given), ...brought, ...player };
}

/** A proposal with each fighter's sheet, and the terms that the books know, as they are at the books' time. */
export function setupOf(hall: Hall<Reads>, cast: Cast, proposal: Proposal, books: Ledger): Setup {
  const { rulebook, options } = hall;
  const { type, terms, official } = proposal;
  const fighters = proposal.fighters.map(({ name, ...given }) => sheetFor(hall, cast.active(name), given, books.now));
  const named = official !== null && rulebook.official !== undefined && { [rulebook.official]: official };
  const setup = parseSetup(rulebook, { type, terms, fighters, ...named }, options);
  return { ...setup, terms: { ...setup.terms, ...rulebook.upkeep?.knownTerms?.(setup, books) } };
}

/** The rulebook's `admit`, for a fight that everyone has said yes to. The books are not fit to post to afterwards. */
export function admitAgreed(
  { rulebook }: Hall<Reads>,
  challenge: Setup,
  { fighters }: Proposal,
  books: Ledger,
  margin: Margin,
): { fighters: Character<object>[]; effects: Effect[] } {
  books.enter(rulebook.upkeep?.assent?.(challenge, fighters) ?? []);
  return rulebook.admit(challenge, books, margin);
}

export interface Admitted {
  challenge: Setup;
  fight: Fight;
  verdict: Verdict;
  effects: Effect[];
  cast: FightRow["cast"];
}

/** Refuses those who may not fight, and freezes the sheets of the rest. Nothing is written. */
export async function admit(hall: Hall<Reads>, proposal: Proposal, agreed = true): Promise<Admitted> {
  const [cast, books] = [await Cast.of(hall), await openBooks(hall, { scene: proposal.scene })];
  const challenge = setupOf(hall, cast, proposal, books);
  const papers = blankPapers();
  const margin = marginOf(papers, hall.options);
  const { fighters, effects } = agreed
    ? admitAgreed(hall, challenge, proposal, books, margin)
    : hall.rulebook.admit(challenge, books, margin);
  const fight = new Fight(hall.rulebook, { ...challenge, fighters });
  const characters = fighters.map(({ name }) => ({ name, character: cast.active(name).id }));
  return { challenge, fight, verdict: judge(fight, papers), effects, cast: characters };
}

/** Staff start a tournament's matches, so those carry nobody's yes. */
export async function beginFight(
  hall: Hall,
  proposal: Proposal & { id?: string },
  tournament: string | null = null,
): Promise<FightRow> {
  const { scene } = proposal;
  const { fight, verdict, effects, cast } = await admit(hall, proposal, tournament === null);
  const row = await openFight(hall.db, fight, verdict, hall.now, {
    community: hall.community.id,
    scene,
    cast,
    tournament,
  });
  if (effects.length > 0) await post(hall, await openBooks(hall, { scene }), effects, row.id);
  const start = { challenge: proposal.id, working: verdict.working, receipt: receiptOf({ index: 0, hash: row.head }) };
  await announce(hall, scene, { kind: "start", fight: standingOf(row), ...start }, verdict.waitingFor);
  return row;
}

/** Lets a character from outside take a step in a fight, and gives the keys that the books add to that step. */
export async function admitLate(hall: Hall, row: FightRow, character: CharacterRow, step: Fields): Promise<Fields> {
  const { rulebook, now } = hall;
  const { do: name, ...given } = step;
  const books = await openBooks(hall, { scene: row.scene });
  const [sheet] = parseCharacters(rulebook, [sheetFor(hall, character, given, now)], "fighters");
  const joining = { step: String(name), state: row.state };
  const admitted =
    rulebook.upkeep?.admitLate?.(sheet as Character<Fields>, joining, books, quietMargin(hall)) ??
    refuse("forbidden", `${character.name} is not in this fight.`);
  await post(hall, books, admitted.effects, row.id);
  return admitted.fields;
}
