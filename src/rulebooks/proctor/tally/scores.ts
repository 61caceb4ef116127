/** Checks what the room posts against the dice. One error is one finding, however far it is carried. */
import { excerpt, listOf } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import { placeOf } from "../../../transcripts/post.ts";
import type { Aside, ScoreLine } from "./beats.ts";
import type { Slip } from "./board.ts";
import { mayLapse, type Table } from "./table.ts";

export function checkScoreLine(table: Table, line: ScoreLine): void {
  const { board, state, unposted, excused } = table;
  const slips = board.slipsIn(line.scores, state);
  for (const { label } of line.scores.filter(({ name }) => name === undefined)) {
    const message = `"${excerpt(label)}" in the score is not plainly any one fighter, so its figure was not checked.`;
    table.reading.note({ code: "not-checked", message, ...placeOf(line.post) });
  }
  // A proctor who is a roll behind is not wrong.
  const lagsBehind = unposted.slice(0, -1).some((earlier) => board.slipsIn(line.scores, earlier).length === 0);
  if (slips.length > 0 && lagsBehind && catchesUp(table)) return;
  const off = sum(slips.map(({ by }) => by));
  const isExcused = excused.includes("any") || excused.includes(off) || (off !== 0 && sum(excused as number[]) === off);
  if (slips.length > 0 && isExcused) {
    const message = "The room's score counts a roll that does not count. This ruling follows the dice.";
    table.reading.note({ code: "miscount", message, ...placeOf(line.post) });
  } else if (slips.length > 0 && !showsMissingRoll(table, line, slips)) {
    const said = listOf(slips.map(({ name, posted }) => `${name} ${posted}`));
    const message = `The score says ${said}, but the dice give ${listOf(slips.map(({ name, due }) => `${name} ${due}`))}.`;
    table.reading.finding({ code: "score-mismatch", fighter: slips[0]?.name, message, ...placeOf(line.post) });
  }
  board.follow(line.scores, table.state);
  table.unposted = [];
  table.excused = [];
}

function catchesUp({ match, at }: Table): boolean {
  const next = match.beats.slice(at + 1, at + 8).find(({ kind }) => kind === "score" || kind === "attack");
  return next?.kind === "score";
}

/** The score moves for a fighter whose turn it is, and the log goes on with no roll of theirs. */
function showsMissingRoll(table: Table, line: ScoreLine, slips: readonly Slip[]): boolean {
  const { next, state, reading } = table;
  if (next === undefined || slips.some(({ by }) => by < 0)) return false;
  const { name: by } = next;
  const tried = table.tried.get(by);
  // An honor strike may come before the next turn.
  const follower = table.nextAttack((later) => table.fighter(later.by).status === "in")?.by;
  const toHealth = state.goal.to === "health";
  const isTheirs = slips.every(({ name }) => (name === by) !== toHealth);
  const hadAGo = tried !== undefined || (follower !== undefined && (table.unposted.length === 0 || !mayLapse(next)));
  if (
    !isTheirs ||
    !hadAGo ||
    follower === by ||
    tried?.kind === "typed" ||
    (follower === undefined && table.unposted.length > 0)
  )
    return false;
  const place = placeOf(line.post);
  const points = sum(slips.map((slip) => slip.by));
  const message = `The score gives ${by} ${points} for a roll that is not in the log.`;
  reading.finding({ code: "missing-roll", fighter: by, message, ...place });
  const choice = reading.choose({
    topic: "missing-roll",
    place,
    ask: `${message} Does it count?`,
    choices: ["no", "yes"],
    assuming: `${by}'s ${points} with no roll was not counted.`,
  });
  table.tried.delete(by);
  if (choice === "no") return table.observe({ by, do: "pass" }, place);
  const fighters = [
    { name: by, score: next.score + points },
    ...(toHealth ? slips.map(({ name, by: more }) => ({ name, damage: table.fighter(name).damage + more })) : []),
  ];
  // The turn is spent first wherever the points would end the match before it.
  table.observe(
    { by: table.proctor, do: "position", round: state.round, order: state.order, turn: by, fighters },
    place,
  );
  if (!table.isOver && table.mayGo(by)) table.observe({ by, do: "pass" }, place);
  return true;
}

/** `~*~ Ash scored 3 points damage ~*~` */
export function checkClaim(table: Table, { by, points, post }: Extract<Aside, { kind: "claim" }>): void {
  const scored = table.scored.get(by) ?? [];
  const [total] = scored;
  if (total === undefined || scored.includes(points) || table.excused.includes(points)) return;
  const message = `${by}'s roll is said to score ${points}, but the dice give ${total}.`;
  table.reading.finding({ code: "score-mismatch", fighter: by, message, ...placeOf(post) });
  table.excused.push(points - total);
  table.isMisled = true;
}
