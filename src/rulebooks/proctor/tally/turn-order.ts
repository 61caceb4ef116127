/** An attack by someone whose go it is not: either others were passed over, or it is out of turn. */
import type { Place } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { canShift } from "../fight/other-turns.ts";
import { makeHand } from "../hand.ts";
import { type Fighter, namesOf, standing } from "../state.ts";
import type { Attack } from "./attacks.ts";
import { readingsOf } from "./choosing.ts";
import { plansThatFit } from "./evidence.ts";
import { SHIFTS } from "./hands.ts";
import { withRemedy } from "./plans.ts";
import { mayLapse, placeOfAttack, type Table } from "./table.ts";

type Remedy = "stands" | "retracted";

/** Brings the turn to the attacker where the log bears that out. Otherwise it gives the proctor's remedy. */
export function settleTurn(table: Table, attack: Attack): Remedy | undefined {
  const { by } = attack;
  const { status, honorStrike } = table.fighter(by);
  const canAct = table.state.phase === "fighting" && (status === "in" || honorStrike !== undefined);
  if (table.mayGo(by) || !canAct) return undefined;
  const follower = table.nextAttack((later) => later.by !== by && table.fighter(later.by).status === "in")?.by;
  passOverWhile(table, attack, (next) => isExcused(table, next, follower, () => wasCounted(table, attack)));
  if (table.mayGo(by) || table.next === undefined) return undefined;
  const remedy = remedyFor(table, attack, follower);
  if (remedy === undefined) passOverWhile(table, attack, () => true);
  return remedy;
}

function passOverWhile(table: Table, attack: Attack, may: (next: Fighter) => boolean): void {
  for (let next = table.next; next !== undefined && !table.mayGo(attack.by) && may(next); next = table.next) {
    if (!passOver(table, next, placeOfAttack(attack))) return;
  }
}

/** Nothing, where the roll counts as its roller's turn and those before it lost theirs. */
function remedyFor(table: Table, attack: Attack, follower: string | undefined): Remedy | undefined {
  const { by } = attack;
  const [jumped, counts] = [jumpedBy(table, by), wasCounted(table, attack)];
  if (counts === false || (counts === undefined && isTakenBack(table))) return "retracted";
  const isTwiceRunning = jumped.length >= standing(table.state).length - 1;
  const theyComeBack = follower === undefined ? isTwiceRunning || !counts : jumped.includes(follower);
  if (!theyComeBack) return undefined;
  const again = rollsAgain(table, by, jumped);
  if (again === false || (again === undefined && counts)) return "stands";
  if (!counts) return again ? "retracted" : askRemedy(table, attack);
  // It was counted, and its roller did not sit a turn out. In a mass, one fighter who is passed over was absent.
  if (table.state.fighters.length === 2 || jumped.length > 1) {
    const message = `It was not ${by}'s turn. The roll was counted, and ${listOf(jumped)} lost a turn.`;
    table.reading.finding({ code: "out-of-turn", fighter: by, message, ...placeOfAttack(attack) });
  }
  return undefined;
}

/** The proctor says so, before anyone else attacks. */
function isTakenBack({ match, at }: Table): boolean {
  const after = match.beats.slice(at + 1, at + 8);
  const next = after.find((beat) => beat.kind === "attack" || (beat.kind === "call" && beat.what === "retracted"));
  return next?.kind === "call";
}

/** The log shows why this fighter has no roll here. */
function isExcused(
  table: Table,
  fighter: Fighter,
  follower: string | undefined,
  counted: () => boolean | undefined,
): boolean {
  const { name } = fighter;
  if (table.board.isMistakenAbout(table.state, name) || shiftsNow(table, fighter)) return true;
  const tried = table.tried.get(name)?.kind;
  const hasCause =
    mayLapse(fighter) ||
    table.away.has(name) ||
    fighter.missedInARow > 0 ||
    (tried !== undefined && tried !== "action");
  // Someone who rolls next after all was only slow, if the roll in between was not counted.
  return hasCause && (follower !== name || counted() !== false);
}

function shiftsNow(table: Table, { name, dice }: Fighter): boolean {
  const shift = table.match.holdings.get(name)?.shift;
  return (
    shift !== undefined && dice?.count === 2 && table.nextAttack(({ by }) => by === name)?.post === shift.from.post
  );
}

/** Spends the go of someone who did not roll. */
export function passOver(table: Table, fighter: Fighter, place: Place): boolean {
  const { name: by } = fighter;
  const shift = table.match.holdings.get(by)?.shift;
  const tried = table.tried.get(by);
  table.tried.delete(by);
  if (mayLapse(fighter) || tried?.kind === "typed") return table.observe({ by, do: "pass" }, place);
  if (shift !== undefined && shiftsNow(table, fighter))
    return table.observe({ by, do: "shift", dice: makeHand(shift.hand) }, place);
  if (tried?.kind === "action" && canShift(fighter) && SHIFTS.test(tried.post.text))
    return table.observe({ by, do: "shift" }, place);
  if (table.board.isMistakenAbout(table.state, by)) {
    const message = `By the dice ${by} was still standing, but the room's score had them out, and they lost their turns.`;
    table.reading.note({ code: "miscount", fighter: by, message, ...place });
    return table.observe({ by, do: "pass" }, place);
  }
  if (tried !== undefined && tried.kind !== "call" && !table.away.has(by)) {
    const message = `${by} acted, but the log has no roll for it.`;
    table.reading.finding({ code: "missing-roll", fighter: by, message, ...placeOf(tried.post) });
    return table.observe({ by, do: "pass" }, place);
  }
  return table.observe({ by, do: table.state.fighters.length > 2 ? "absent" : "pass" }, place);
}

/** Those who were due to go before this fighter's next turn. */
function jumpedBy({ state, next }: Table, by: string): string[] {
  const list = [...new Set([...state.order, ...namesOf(state.fighters)])];
  const from = list.indexOf(next?.name ?? by);
  const round = [...list.slice(from), ...list.slice(0, from)];
  const inPlay = namesOf(standing(state));
  return round.slice(0, round.indexOf(by)).filter((name) => inPlay.includes(name));
}

/** Whether the next score line has this roll in it, if it shows that. */
function wasCounted(table: Table, attack: Attack): boolean | undefined {
  const { all } = readingsOf(table, attack);
  const retracted = all.slice(0, 1).map((plan) => withRemedy(plan, "retracted"));
  const fitting = plansThatFit(table, attack, [...all, ...retracted]) ?? [];
  const [stands, isLeftOut] = [all, retracted].map((plans) => plans.some((plan) => fitting.includes(plan)));
  return stands === isLeftOut ? undefined : stands;
}

/** Whether the fighter rolls on their own turn as well, if the log goes that far. */
function rollsAgain(table: Table, by: string, jumped: readonly string[]): boolean | undefined {
  // One who never rolls again may have been put out before their turn.
  if (!table.attacksAgain(by) && !isSkippedLater(table, by)) return undefined;
  const due = new Set(jumped);
  let last: Attack | undefined;
  for (const attack of table.attacksAhead()) {
    const isDouble = last?.parts.some(({ faces }) => new Set(faces).size < faces.length) && table.state.terms.doubles;
    const isSameGo = attack.by === last?.by && (isDouble || last.parts.length === 0);
    last = attack;
    if (isSameGo || table.fighter(attack.by).status !== "in" || due.delete(attack.by)) continue;
    return attack.by === by;
  }
  return undefined;
}

function isSkippedLater({ match, at }: Table, name: string): boolean {
  return match.beats
    .slice(at)
    .some((beat) => beat.kind === "call" && beat.what === "skipped" && beat.names.includes(name));
}

function askRemedy({ reading, sighting }: Table, attack: Attack): Remedy {
  const agreed = reading.given.terms.outOfTurn ?? sighting.agreement.terms.outOfTurn;
  const ask = `${attack.by} rolled out of turn. Was the roll retracted, or does it stand?`;
  return (
    agreed ?? reading.choose({ topic: "remedy", place: placeOfAttack(attack), ask, choices: ["retracted", "stands"] })
  );
}
