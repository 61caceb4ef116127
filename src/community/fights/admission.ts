import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Effect } from "../../referee/books.ts";
import { blankPapers, marginOf } from "../../referee/desk.ts";
import { Fight } from "../../referee/fight.ts";
import { judge } from "../../referee/judge.ts";
import type { Ledger } from "../../referee/ledger.ts";
import type { Setup } from "../../referee/rulebook.ts";
import type { Fields } from "../../referee/schema.ts";
import { parseSetup } from "../../referee/setup.ts";
import type { Verdict } from "../../referee/verdict.ts";
import { openBooks, post, sheetAt } from "../keeping/books.ts";
import { Cast } from "../keeping/characters.ts";
import type { Challenge, FightRow } from "../rows.ts";
import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";
import { openFight } from "./open.ts";

export type Proposal = Pick<Challenge, "scene" | "type" | "terms" | "fighters" | "official">;

export function chosenKeys({ rulebook }: Hall<Reads>): string[] {
  return ["side", ...(rulebook.upkeep?.chosen ?? [])];
}

/** The rest of a sheet comes from the books, not from whoever is asking. */
export function checkChosen(hall: Hall<Reads>, chosen: Fields): void {
  const key = Object.keys(chosen).find((each) => !chosenKeys(hall).includes(each));
  if (key !== undefined)
    refuse(
      "not-yours-to-give",
      `"${key}" comes from the sheet; for one fight you may choose only ${listOf(chosenKeys(hall))}.`,
    );
}

/** A proposal with each fighter's sheet as it is at the books' time. */
export function setupOf(
  hall: Hall<Reads>,
  cast: Cast,
  { type, terms, fighters, official }: Proposal,
  books: Ledger,
): Setup {
  const { rulebook, options } = hall;
  const sheets = fighters.map(({ name, ...chosen }) => ({ ...sheetAt(hall, cast.active(name), books.now), ...chosen }));
  const named = official !== null && rulebook.official !== undefined && { [rulebook.official]: official };
  return parseSetup(rulebook, { type, terms, fighters: sheets, ...named }, options);
}

export interface Admitted {
  challenge: Setup;
  fight: Fight;
  verdict: Verdict;
  effects: Effect[];
  books: Ledger;
  cast: FightRow["cast"];
}

/** Refuses those who may not fight, and freezes the sheets of the rest. Nothing is written. */
export async function admit(hall: Hall<Reads>, proposal: Proposal): Promise<Admitted> {
  const [cast, books] = [await Cast.of(hall), await openBooks(hall, { scene: proposal.scene })];
  const challenge = setupOf(hall, cast, proposal, books);
  const papers = blankPapers();
  const { fighters, effects } = hall.rulebook.admit(challenge, books, marginOf(papers, hall.options));
  const fight = new Fight(hall.rulebook, { ...challenge, fighters });
  const characters = fighters.map(({ name }) => ({ name, character: cast.active(name).id }));
  return { challenge, fight, verdict: judge(fight, papers), effects, books, cast: characters };
}

export async function beginFight(hall: Hall, proposal: Proposal, tournament: string | null = null): Promise<FightRow> {
  const { fight, verdict, effects, books, cast } = await admit(hall, proposal);
  const row = await openFight(hall.db, fight, verdict, hall.now, {
    community: hall.community.id,
    scene: proposal.scene,
    cast,
    tournament,
  });
  await post(hall, books, effects, row.id);
  return row;
}
