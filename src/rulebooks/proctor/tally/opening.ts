/** How the order of play is settled: by initiative, or from where a log takes a match up. */

import { listOf } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { totalPoints } from "../../common/hit-chart.ts";
import { initiativeSides, owingInitiative } from "../fight/turns.ts";
import { namesOf, standing } from "../state.ts";
import type { Attack, Beat } from "./attacks.ts";
import type { ScoreLine, Throw } from "./beats.ts";
import { readingsOf } from "./choosing.ts";
import { plansThatFit } from "./evidence.ts";
import { placeOfAttack, type Table } from "./table.ts";

/** A first score this far above the dice before it is no slip: the log has missed rolls. */
const LARGEST_SLIP = 10;

export function rollInitiative(table: Table, { by, post, roll }: Throw): void {
  const { initiative } = table.sighting.bout;
  // Where everyone used the other die, their order is as good as any.
  if (initiative !== initiativeSides(table.state) && !(initiative === 6 && table.state.format === "single")) return;
  table.observe({ by, do: "initiative" }, placeOf(post, roll.line), [roll]);
}

/** The score line at which a log with no initiative takes the match up, if there is one. */
export function openingLine(table: Table): ScoreLine | undefined {
  const { beats } = table.match;
  if (table.sighting.bout.initiative !== undefined || table.state.phase !== "initiative") return undefined;
  const firstAttack = beats.findIndex(({ kind }) => kind === "attack");
  const isScore = (beat: Beat): beat is ScoreLine => beat.kind === "score" && beat.scores.length > 1;
  const before = beats.slice(0, firstAttack).findLast(isScore);
  const first = beats.find(isScore);
  if (before !== undefined || first === undefined || table.sighting.agreement.opening !== undefined) return before;
  const rolled = beats.slice(0, beats.indexOf(first)).flatMap((beat) => (beat.kind === "attack" ? beat.rolls : []));
  const points = totalPoints(
    rolled.flatMap(({ faces }) => faces),
    table.state.options.hitChart,
  );
  const figures = table.board.slipsIn(first.scores, table.state).map(({ by }) => by);
  return figures.length > 1 && sum(figures) > points + LARGEST_SLIP ? first : undefined;
}

export function takeUpAt(table: Table, line: ScoreLine): void {
  const { state, reading } = table;
  const place = placeOf(line.post);
  const figures = table.board.slipsIn(line.scores, state).filter(({ by }) => by > 0);
  const toHealth = state.goal.to === "health";
  const fighters = figures.map(({ name, by }) => ({
    name,
    [toHealth ? "damage" : "score"]: by + table.fighter(name).damage,
  }));
  const isMidway = fighters.length > 0;
  if (isMidway)
    reading.note({
      code: "begins-midway",
      message: "The log begins midway, so the score here was taken as posted.",
      ...place,
    });
  const first = table.nextAttack()?.by;
  const order =
    first === undefined || state.fighters.length > 2 ? [] : isMidway ? pairFrom(table, line, first) : [first];
  const round = isMidway && !showsFirstRound(table, line) ? roundAt(table, line) : 1;
  table.observe(
    { by: table.proctor, do: "position", round, order, turn: order.length > 0 ? first : undefined, fighters },
    place,
  );
}

/** In a match that is played out, whoever has the low initiative rolls last. */
function pairFrom(table: Table, line: ScoreLine, first: string): string[] {
  const { state, reading, match } = table;
  const other = namesOf(state.fighters).find((name) => name !== first) ?? first;
  const attacks = [...table.attacksAhead()];
  if (state.goal.to === "health" || state.honorStrike !== "single" || attacks.at(-1)?.by !== first)
    return [first, other];
  const reaches = (name: string): boolean => {
    const faces = attacks.flatMap(({ by, parts }) => (by === name ? parts.flatMap((part) => part.faces) : []));
    const posted = line.scores.find((score) => score.name === name)?.figure ?? 0;
    return state.goal.to === "points" && posted + totalPoints(faces, state.options.hitChart) >= state.goal.target;
  };
  const isCalled = match.beats.some((beat) => beat.kind === "call" && beat.what === "wins");
  if (reaches(other) || isCalled) return [other, first];
  if (!reaches(first)) return [first, other];
  const ask = "The log begins midway. Who won the initiative?";
  const leader = reading.choose({ topic: "initiative", place: placeOf(line.post), ask, choices: [first, other] });
  return leader === first ? [first, other] : [other, first];
}

/** Someone whom the score has out strikes before anyone's second go, which only a first-round honor strike allows. */
function showsFirstRound(table: Table, opening: ScoreLine): boolean {
  if (table.state.honorStrike !== "first-round") return false;
  const attackers: string[] = [];
  let line = opening;
  for (const beat of table.match.beats.slice(table.at)) {
    if (beat.kind === "score") line = beat;
    if (beat.kind !== "attack") continue;
    if (attackers.includes(beat.by)) return false;
    attackers.push(beat.by);
    const damage = table.board.slipsIn(line.scores, table.state).find(({ name }) => name === beat.by)?.by ?? 0;
    if (damage >= table.fighter(beat.by).health) return true;
  }
  return false;
}

/** Which round it is matters only in a match to rounds. Elsewhere it is enough that it is not the first. */
function roundAt({ state, reading }: Table, { post }: ScoreLine): number {
  const ended = /\b(?:round|rd|rnd) ?(\d{1,3})\b/i.exec(post.text)?.[1];
  if (ended !== undefined) return Number(ended) + 1;
  if (state.goal.to !== "rounds") return 2;
  const choices = Array.from({ length: Math.min(state.goal.rounds, 30) }, (_, at) => String(at + 1));
  return Number(
    reading.choose({ topic: "round", place: placeOf(post), ask: "The log begins midway. In which round?", choices }),
  );
}

/** The first attack has come. Whatever initiative has not settled, the order of play does. */
export function openFight(table: Table, attack: Attack): void {
  const { state, reading, sighting, match } = table;
  const place = placeOfAttack(attack);
  const played = [attack, ...table.attacksAhead()].map(({ by }) => by);
  const position = (order: string[]): void =>
    void table.observe({ by: table.proctor, do: "position", round: state.round, order, fighters: [] }, place);
  if (state.phase === "fighting") {
    const order = swappedOrder(table, attack, played);
    if (order === undefined) return;
    const message = `Initiative gave the order ${state.order.join(", ")}, but the match was played as ${order.join(", ")}.`;
    reading.finding({
      code: "out-of-turn",
      fighter: order.find((name, at) => name !== state.order[at]),
      message,
      ...place,
    });
    position(order);
    return;
  }
  const rolls = match.beats.slice(0, table.at).filter((beat) => beat.kind === "throw");
  const faces = (name: string): number[] =>
    rolls.flatMap(({ by, roll }) => (by === name && roll.sides === sighting.bout.initiative ? roll.faces : []));
  const rolled = namesOf(standing(state)).filter((name) => faces(name).length > 0);
  const owing = namesOf(owingInitiative(state)).filter((name) => table.tried.get(name)?.kind !== "typed");
  if (state.fighters.some(({ initiative }) => initiative.length > 0) && owing.length > 0) {
    const message = `Play began while ${listOf(owing)} had initiative to roll, so the order is as played.`;
    reading.finding({ code: "missing-roll", fighter: owing[0], message, ...place });
  } else if (rolled.length === 0)
    reading.note({ code: "assumed", message: "The log has no initiative, so the order is as played.", ...place });
  const turnOf = (name: string): number => (played.includes(name) ? played.indexOf(name) : played.length);
  position(
    rolled.length < 2 ? [] : rolled.sort((a, b) => (faces(b)[0] ?? 0) - (faces(a)[0] ?? 0) || turnOf(a) - turnOf(b)),
  );
}

/** The order of a room that misread initiative, and kept to its reading. */
function swappedOrder(table: Table, attack: Attack, played: readonly string[]): string[] | undefined {
  const { order } = table.state;
  const [first, second] = [played.slice(0, order.length), played.slice(order.length, order.length * 2)];
  if (new Set(first).size < order.length || first.join() === order.join() || first.join() !== second.join())
    return undefined;
  const isRotated = [...first.slice(1), attack.by].join() === order.join();
  if (!isRotated) return first;
  // The same rolls are also one roll out of turn that was retracted.
  const { all } = readingsOf(table, attack);
  const fitting = plansThatFit(table, attack, all);
  const scoresNothing =
    totalPoints(
      attack.parts.flatMap(({ faces }) => faces),
      table.state.options.hitChart,
    ) === 0;
  if (fitting !== undefined && !scoresNothing) return fitting.length > 0 ? first : undefined;
  const ask = `${attack.by} rolled first without the initiative. Was that roll retracted, or does it stand?`;
  const choices = played.at(-1) === attack.by ? ["retracted", "stands"] : ["stands", "retracted"];
  return table.reading.choose({ topic: "remedy", place: placeOfAttack(attack), ask, choices }) === "stands"
    ? first
    : undefined;
}
