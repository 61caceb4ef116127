import { disputeResult, type Pairing, recordResult, reviewDispute } from "../../referee/bracket.ts";
import { addTask } from "../keeping/queue.ts";
import type { FightRow, Tournament } from "../rows.ts";
import type { Hall } from "../visit.ts";

type Bout = Tournament["bouts"][number];

interface Placed {
  tournament: Tournament;
  pairing: Pairing;
  bout: Bout;
}

export function latestBout({ bouts }: Tournament, { round, number }: Pairing): Bout | undefined {
  return bouts.findLast((bout) => bout.round === round && bout.match === number);
}

/** The pairing that a fight stands for, if it is that pairing's latest fight and no walkover has taken its place. */
async function placeOf({ db }: Hall, row: FightRow): Promise<Placed | undefined> {
  const tournament = row.tournament === null ? undefined : await db.find("tournaments", { id: row.tournament });
  const bout = tournament?.bouts.find(({ fight }) => fight === row.id);
  const pairing = bout && tournament?.bracket.rounds[bout.round - 1]?.[bout.match - 1];
  if (tournament === undefined || bout === undefined || pairing === undefined) return undefined;
  return latestBout(tournament, pairing) === bout && pairing.wonBy !== "walkover"
    ? { tournament, pairing, bout }
    : undefined;
}

async function save({ db }: Hall, { id }: Tournament, changes: Partial<Tournament>): Promise<void> {
  await db.update("tournaments", { id }, changes);
}

const isPast = ({ tournament, pairing }: Placed): boolean => pairing.round < tournament.bracket.rounds.length;

/** Until a rematch has been won, the pairing's winner is still that of the match before it. */
function winnerOnRecord({ pairing, bout }: Placed): string | null {
  const unwon = pairing.stage === "rematch-underway" || (bout.rematch && pairing.stage === "rematch-waiting");
  return unwon ? null : pairing.winner;
}

/** Brings the bracket into line with a fight's ending. A round that is past is flagged for staff, never rewritten. */
export async function recordBout(hall: Hall, row: FightRow): Promise<void> {
  const placed = await placeOf(hall, row);
  if (placed === undefined) return;
  const { tournament, pairing, bout } = placed;
  const { bracket } = tournament;
  const winner = pairing.fighters.find((name) => row.summary.winners.includes(name));
  if (winner === winnerOnRecord(placed)) return;
  if (isPast(placed)) {
    const text = `The result of ${pairing.fighters.join(" v ")} has changed, but round ${pairing.round} of its tournament is over.`;
    if (!(await hall.db.find("tasks", { kind: "leaned-on", about: row.id, text, open: true })))
      await addTask(hall, "leaned-on", row.id, text);
    return;
  }
  const underway: Pairing = bout.rematch
    ? { ...pairing, stage: "rematch-underway" }
    : { ...pairing, stage: "underway", winner: null, wonBy: null };
  if (row.status === "unfinished") {
    const round = (bracket.rounds.at(-1) ?? []).with(pairing.number - 1, underway);
    await save(hall, tournament, { bracket: { ...bracket, rounds: bracket.rounds.with(-1, round) } });
    return;
  }
  const disputed = await hall.db.find("tasks", { kind: "dispute", about: row.id, open: true });
  await save(hall, tournament, { bracket: recordResult(bracket, underway, winner, disputed !== undefined) });
}

/** A dispute holds the round open until it has been reviewed: once a fight, so that a sore loser cannot hold it for ever. */
export async function holdBout(hall: Hall, row: FightRow): Promise<void> {
  const placed = await placeOf(hall, row);
  if (placed === undefined || isPast(placed) || placed.pairing.stage !== "decided" || placed.bout.reviewed) return;
  const { tournament, pairing } = placed;
  await save(hall, tournament, { bracket: disputeResult(tournament.bracket, pairing.fighters[0] ?? "") });
}

/** The tournament once a disputed pairing has been reviewed. */
export function reviewed(
  tournament: Tournament,
  pairing: Pairing,
  mistake: boolean,
): Pick<Tournament, "bracket" | "bouts"> {
  const latest = latestBout(tournament, pairing);
  return {
    bracket: reviewDispute(tournament.bracket, pairing.fighters[0] ?? "", mistake),
    bouts: tournament.bouts.map((bout) => (bout === latest ? { ...bout, reviewed: true } : bout)),
  };
}

/** The fight's disputes were answered with no review, so its result stands. */
export async function releaseBout(hall: Hall, row: FightRow): Promise<void> {
  const placed = await placeOf(hall, row);
  if (placed?.pairing.stage === "disputed")
    await save(hall, placed.tournament, reviewed(placed.tournament, placed.pairing, false));
}
