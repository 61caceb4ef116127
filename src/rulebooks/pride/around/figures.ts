import type { Figure } from "../../../referee/upkeep.ts";
import { profileOf } from "../lion.ts";
import { afterWoundsAndFatigue, BASE, makePools, POOLS, type Pools } from "../pools.ts";
import type { PrideMargin } from "../state.ts";
import { asItStands } from "./admit.ts";
import type { PrideBooks, Profile } from "./marks.ts";

/** Each line is the rule applied to one more part of the sheet, so the working cannot drift from the dice. */
export function figures(lion: Profile, books: PrideBooks, margin: PrideMargin): Figure[] {
  const { name, ageMonths, size, perks } = lion;
  const profile = profileOf(lion, margin);
  const today = afterWoundsAndFatigue(profile, asItStands(lion, books, false).wounded, 0);
  const bySheet: [cause: string, dice: Pools][] = [
    [`At ${ageMonths} months`, profileOf({ ...lion, size: undefined, perks: [] }, margin)],
    [`Being ${size}`, profileOf({ ...lion, perks: [] }, margin)],
    [`With ${perks.join(", ")}`, profile],
  ];
  const stated = lion.dice !== undefined;
  let dice = stated ? profile : BASE;
  const working = [`${stated ? `${name}'s sheet states` : "A medium lion in its prime has"} ${makePools(dice)}.`];
  for (const [cause, next] of [...(stated ? [] : bySheet), ["Wounded", today] as const]) {
    if (POOLS.some((pool) => next[pool] !== dice[pool])) working.push(`${cause}: ${makePools(next)}.`);
    dice = next;
  }
  working.push("Each earlier fight in the same thread takes two more dice.");
  return [{ label: "Hits, dodges and luck", value: makePools(today), working }];
}
