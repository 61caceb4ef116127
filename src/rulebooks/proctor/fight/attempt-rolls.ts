/** The perception and escape rolls of an assassination or a kidnap. */
import { refuse } from "../../../basics/refusal.ts";
import { findFighter } from "../../../referee/setup.ts";
import type { Check } from "../events.ts";
import { parseHand } from "../hand.ts";
import { type Item, inAttempt, namesOf } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import { unseenBy } from "./attempt-phases.ts";
import { bonusOf, failFirst, working } from "./mods.ts";
import type { DeskPlay } from "./play.ts";

/** Items add only to a roll that hits on its own, and one fails on a 1. */
function rollCheck(play: DeskPlay, by: string, kind: "perception" | "escape", items: readonly Item[]): Check {
  const { dice, needs } = play.desk.assume(kind);
  const { count, sides } = parseHand(dice);
  const { hits, ...roll } = play.score(play.desk.roll(kind, count, sides));
  const left = roll.faces.includes(1) ? failFirst(play, by, items) : items;
  const bonus = hits > 0 ? bonusOf(left) : 0;
  return { ...roll, bonus, total: hits + bonus, needs };
}

export function perceive(play: DeskPlay, { by, assassin: named }: ActionNamed<"perceive">): void {
  const { state } = play;
  const watcher = play.fighter(by);
  const unseen = inAttempt(state) ? unseenBy(state, watcher) : [];
  const assassin = named === undefined ? unseen[0] : findFighter(namesOf(state.fighters), named);
  if (assassin === undefined || !unseen.includes(assassin)) {
    refuse(
      "out-of-turn",
      `${by} has no such roll: a target or bodyguard rolls once for each assassin, before the strike.`,
    );
  }
  // A secondary item works only on behalf of someone else, and a primary one only for its owner.
  const guarding = watcher.role === "bodyguard";
  const items = working(watcher, "perception").filter(({ secondary = false }) => secondary === guarding);
  const check = rollCheck(play, by, "perception", items);
  const stealth = bonusOf(working(play.fighter(assassin), "stealth"));
  play.emit({ kind: "perceived", by, assassin, ...check, needs: check.needs + stealth });
}

export function rollEscape(play: DeskPlay, { by, stealth }: ActionNamed<"escape">): void {
  const assassin = play.fighter(by);
  const { role, status, cornered } = assassin;
  if (play.state.phase !== "escaping" || role !== "assassin" || status !== "in" || cornered) {
    refuse(
      "out-of-turn",
      `${by} has no escape roll: an assassin has one, once spotted or after a strike that falls short.`,
    );
  }
  const check = rollCheck(play, by, "escape", stealth === false ? [] : working(assassin, "stealth"));
  play.emit({ kind: "escape-roll", by, ...check });
  if (check.total >= check.needs) play.emit({ kind: "departed", name: by, how: "escaped", dead: false });
}
