import { refuse } from "../../basics/refusal.ts";
import { nameOf } from "../../odds/position.ts";
import type { Odds } from "../../odds/result.ts";
import type { Swings } from "../../odds/swings.ts";
import { unsealed } from "../../record/secrets.ts";
import { admit } from "../fights/admission.ts";
import { publicState } from "../fights/held.ts";
import { entriesOf } from "../fights/records.ts";
import type { Ring } from "../fights/ring.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, type Hall } from "../visit.ts";

// These wait for another thread, so they must not be called inside a transaction.

/** A longer fight is not read in one go for a chart. */
const MOST_ENTRIES = 2000;

function checkShown(hall: Hall<Reads> | undefined): void {
  if (hall?.community.hideOdds) refuse("odds-hidden", "This community has chosen not to show odds.");
}

/** The chances as an onlooker knows them: a secret move counts as not yet made. */
export function fightOdds({ service, row, rulebook, hall }: Ring<Reads>): Promise<Odds> {
  checkShown(hall);
  const position = { setup: row.setup, state: publicState(row), imposed: row.imposed ?? undefined };
  return service.odds({ want: "odds", rulebook: nameOf(rulebook), ...position });
}

/** It is made from the record alone, which has no move before its reveal. */
export async function fightSwings({ service, db, row, rulebook, hall }: Ring<Reads>): Promise<Swings> {
  checkShown(hall);
  if (row.length > MOST_ENTRIES) refuse("too-long", `A chart is for a fight of at most ${MOST_ENTRIES} moves.`);
  const record = unsealed(await entriesOf(db, row));
  const entries = record.flatMap((entry) =>
    entry.kind === "action"
      ? [{ action: entry.action, events: entry.events, rolls: entry.rolls, imposed: entry.imposed }]
      : [],
  );
  const opening = record.find((entry) => entry.kind === "fight")?.state;
  return service.odds({ want: "swings", rulebook: nameOf(rulebook), setup: row.setup, opening, entries });
}

/** The chances if an open challenge were accepted now, with the sheets as the books have them. */
export async function challengeOdds(hall: Hall<Reads>, id: string): Promise<Odds> {
  const challenge = await fetchOwn(hall, "challenges", id, "challenge");
  checkShown(hall);
  if (challenge.status !== "open") {
    refuse("already-decided", `This challenge is no longer open: it is ${challenge.status}.`);
  }
  const { setup, state } = (await admit(hall, challenge)).fight;
  return hall.service.odds({ want: "odds", rulebook: nameOf(hall.rulebook), setup, state });
}
