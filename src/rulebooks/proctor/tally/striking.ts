/** Has the fight observe one attack. */
import { sum } from "../../../dice/source.ts";
import { totalPoints } from "../../common/hit-chart.ts";
import { healable } from "../fight/other-turns.ts";
import { inAttempt, namesOf } from "../state.ts";
import type { Attack } from "./attacks.ts";
import { choosePlan, readingsOf } from "./choosing.ts";
import { itemsStated, statesMods } from "./items.ts";
import { openFight } from "./opening.ts";
import { type Plan, withRemedy } from "./plans.ts";
import { placeOfAttack, type Table } from "./table.ts";
import { settleTurn } from "./turn-order.ts";

export function strike(table: Table, attack: Attack): void {
  const { by } = attack;
  const isFirst = table.state.fighters.every(({ playedIn }) => playedIn === 0) && !table.hasBegun;
  const opensAggress = table.state.type === "aggress" && table.sighting.bout.initiative === undefined;
  if (!table.isOver && (table.state.phase === "initiative" || (isFirst && !inAttempt(table.state) && !opensAggress)))
    openFight(table, attack);
  table.hasBegun = true;
  table.away.delete(by);
  const remedy = table.isOver ? undefined : settleTurn(table, attack);
  if (table.isOver) rollAfterTheEnd(table, attack);
  else if (remedy === "retracted") land(table, attack, withRemedy(readingsOf(table, attack).all[0] as Plan, remedy));
  else if (!isVoid(table, attack) && !heals(table, attack)) land(table, attack, choosePlan(table, attack));
  if (remedy === undefined) table.tried.clear();
  table.unposted.push(table.state);
}

function land(table: Table, attack: Attack, plan: Plan): void {
  const { by, told, rolls } = attack;
  const { fight } = table.match;
  const place = placeOfAttack(attack);
  const mistaken = plan.targets.find(
    (name) => table.fighter(name).status === "out" && table.board.isMistakenAbout(table.state, name),
  );
  if (mistaken !== undefined && plan.targets.length === 1 && table.mayGo(by)) {
    excuseMiscount(table, attack, mistaken);
    table.observe({ by, do: "pass" }, place);
    return;
  }
  const { extraDice, reroll, items } = table.fighter(by);
  if ((extraDice ?? reroll) === undefined || statesMods(told)) table.stated.set(by, itemsStated(told, items));
  const from = fight.entries.length;
  for (const action of plan.actions) table.observe(action, place, action.do === "attack" ? rolls : []);
  const events = fight.entries.slice(from).flatMap((entry) => entry.events);
  const blows = events.flatMap((event) => (event.kind === "blow" ? [event] : []));
  const totals = blows.map(({ total }) => total);
  const pointsOf = (faces: readonly number[]): number => totalPoints(faces, table.state.options.hitChart);
  // A roller may give the whole, a part, or the dice before mods.
  table.scored.set(
    by,
    blows.length === 0 ? [] : [sum(totals), ...totals, ...blows.map(({ faces, offense }) => pointsOf(faces) + offense)],
  );
  // The handbook does not say what an instant scores, so the room may post it as rolled.
  for (const event of events) if (event.kind === "instant") table.board.allowFor(by, -event.raise);
  const uncounted = rolls.filter(({ faces }) => !blows.some((blow) => blow.faces.join() === faces.join()));
  table.excused.push(...uncounted.map(({ faces }) => pointsOf(faces)));
}

/** An attack that does not count, for a fault that already has its finding. */
function isVoid(table: Table, attack: Attack): boolean {
  const { by } = attack;
  const { status, honorStrike, extraDice } = table.fighter(by);
  if (table.match.holdings.get(by)?.barred) {
    if (table.mayGo(by)) table.observe({ by, do: "pass" }, placeOfAttack(attack));
    table.excused.push("any");
    return true;
  }
  const isOut = status === "out" && (honorStrike ?? extraDice) === undefined;
  if (!isOut || !table.board.isMistakenAbout(table.state, by)) return false;
  excuseMiscount(table, attack, by);
  return true;
}

function excuseMiscount(table: Table, attack: Attack, name: string): void {
  const message = `By the dice ${name} was already out, but the room's score kept them in. Rolls by them and at them do not count.`;
  table.reading.note({ code: "miscount", fighter: name, message, ...placeOfAttack(attack) });
  table.excused.push("any");
}

function heals(table: Table, attack: Attack): boolean {
  const { by, told, aim, rolls } = attack;
  if (!table.state.terms.healing || !/\b(?:heal(?:s|ing)?|mends?|cures?)\b/i.test(told)) return false;
  const hurt = namesOf(healable(table.state));
  const named = aim.named.filter((name) => hurt.includes(name));
  const place = placeOfAttack(attack);
  const target = table.reading.choose({
    topic: "healed",
    place,
    ask: `Whom did ${by} heal?`,
    choices: named.length > 0 ? named : [by],
  });
  table.observe({ by, do: "heal", target }, place, rolls);
  return true;
}

/** Only the first is reported, and none where a miscount made the room play on. */
function rollAfterTheEnd(table: Table, attack: Attack): void {
  if (table.rollsAfterTheEnd++ > 0) return;
  const place = placeOfAttack(attack);
  if (table.isMisled || table.board.hasDrifted) {
    const message =
      "By the dice the match was over, but the room's score made it play on. The later rolls do not count.";
    table.reading.note({ code: "miscount", message, ...place });
  } else table.observe({ by: attack.by, do: "attack" }, place, attack.rolls);
}
