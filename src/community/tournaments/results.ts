import { type Bracket, disputeResult, type Pairing, recordResult } from "../../referee/bracket.ts";
import { addTask } from "../keeping/queue.ts";
import type { FightRow, Tournament } from "../rows.ts";
import type { Hall } from "../visit.ts";

/** The pairing that a fight stands for, if it is that pairing's latest fight. */
async function boutOf(
  { db }: Hall,
  row: FightRow,
): Promise<{ tournament: Tournament; pairing: Pairing; rematch: boolean } | undefined> {
  const tournament = row.tournament === null ? undefined : await db.find("tournaments", { id: row.tournament });
  const bout = tournament?.bouts.find(({ fight }) => fight === row.id);
  if (tournament === undefined || bout === undefined) return undefined;
  const latest = tournament.bouts.findLast(({ round, match }) => round === bout.round && match === bout.match);
  const pairing = tournament.bracket.rounds[bout.round - 1]?.[bout.match - 1];
  return latest === bout && pairing !== undefined ? { tournament, pairing, rematch: bout.rematch } : undefined;
}

async function save({ db }: Hall, { id }: Tournament, bracket: Bracket): Promise<void> {
  await db.update("tournaments", { id }, { bracket });
}

/** Brings the bracket into line with a fight's ending. A round that is past is flagged for staff, never rewritten. */
export async function recordBout(hall: Hall, row: FightRow): Promise<void> {
  const bout = await boutOf(hall, row);
  if (bout === undefined || bout.pairing.wonBy === "walkover") return;
  const { tournament, pairing, rematch } = bout;
  const { bracket } = tournament;
  const [winner] = row.summary.winners;
  if (winner !== undefined && winner === pairing.winner && !pairing.stage.endsWith("underway")) return;
  if (pairing.round < bracket.rounds.length) {
    await addTask(
      hall,
      "leaned-on",
      tournament.id,
      `The result of fight ${row.id} has changed, but its round is over.`,
    );
    return;
  }
  const underway: Pairing = rematch
    ? { ...pairing, stage: "rematch-underway" }
    : { ...pairing, stage: "underway", winner: null, wonBy: null };
  if (row.status === "unfinished") {
    const round = (bracket.rounds.at(-1) ?? []).with(pairing.number - 1, underway);
    await save(hall, tournament, { ...bracket, rounds: bracket.rounds.with(-1, round) });
    return;
  }
  const disputed = await hall.db.find("tasks", { kind: "dispute", about: row.id, open: true });
  await save(hall, tournament, recordResult(bracket, underway, winner, disputed !== undefined));
}

/** A dispute holds the round open until it has been reviewed. */
export async function disputeBout(hall: Hall, row: FightRow): Promise<void> {
  const bout = await boutOf(hall, row);
  if (bout === undefined) return;
  const { tournament, pairing } = bout;
  const current = pairing.round === tournament.bracket.rounds.length;
  if (!current || pairing.stage !== "decided" || pairing.wonBy === "walkover") return;
  await save(hall, tournament, disputeResult(tournament.bracket, pairing.fighters[0] ?? ""));
}
