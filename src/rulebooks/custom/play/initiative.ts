import { listOf } from "../../../basics/wording.ts";
import type { Bout } from "./bout.ts";

/** Those who have not rolled, or whose rolls have not yet parted them from someone else. */
export function yetToRoll(bout: Bout): number[] {
  const standing = bout.standing();
  const rerolls = bout.rules.definition.turns.ties === "reroll";
  return standing.filter((who) => {
    const own = bout.fighter(who).initiative;
    const isLevel = (other: number): boolean =>
      other !== who && own.every((roll, index) => roll === bout.fighter(other).initiative[index]);
    return own.length === 0 || (rerolls && standing.some(isLevel));
  });
}

export function takeInitiative(bout: Bout, who: number): void {
  const { initiative, tieBreak, rolled } = bout.rules.turns;
  const frame = bout.frame(who);
  if (rolled) bout.begin({ by: bout.nameOf(who), what: "Initiative" }, true);
  const [total = 0, second = 0] = bout.guarded(() => [initiative?.(frame), tieBreak?.(frame)]) ?? [];
  if (rolled) bout.note({ name: "initiative", is: total });
  const fighter = bout.draft(who);
  fighter.initiative = [...fighter.initiative, total, second];
}

/** Highest first. Equals stay as they were listed. */
export function settleOrder(bout: Bout): void {
  const compare = (a: number, b: number): number => {
    const [first, second] = [bout.fighter(a).initiative, bout.fighter(b).initiative];
    const index = first.findIndex((roll, at) => roll !== (second[at] ?? roll));
    return index < 0 ? 0 : (second[index] as number) - (first[index] as number);
  };
  const standing = bout.standing().sort(compare);
  const order = [...standing, ...bout.course.order.filter((who) => !standing.includes(who))];
  const isNews = bout.rules.turns.rolled || order.some((who, place) => who !== bout.course.order[place]);
  if (isNews) bout.say(`The order is ${listOf(standing.map((who) => bout.nameOf(who)))}.`);
  bout.course.order = order;
  for (const who of bout.fighters.keys()) bout.draft(who).initiative = [];
}
