import type { TargetKind } from "../file/definition.ts";
import type { Bout } from "./bout.ts";

/** Everyone whom a kind of target takes in, as they were listed. A fighter is among their own allies. */
export function groupOf(bout: Bout, me: number, kind: TargetKind): number[] {
  const isAlly = (who: number): boolean => bout.sideOf(who) === bout.sideOf(me);
  switch (kind) {
    case "enemy":
    case "enemies":
      return bout.standing().filter((who) => !isAlly(who));
    case "ally":
    case "allies":
      return bout.standing().filter(isAlly);
    case "other":
    case "others":
      return bout.standing().filter((who) => who !== me);
    case "anyone":
    case "everyone":
      return bout.standing();
    case "fallen-ally":
      return bout.fighters.flatMap(({ out }, who) => (out === "beaten" && isAlly(who) ? [who] : []));
    case "none":
      return [];
  }
}

/** The first enemy who is still in the fight, or else the first who was. */
export function foeOf(bout: Bout, me: number): number {
  const side = bout.sideOf(me);
  const standing = bout.fighters.findIndex(({ out }, who) => out === null && bout.sideOf(who) !== side);
  return standing >= 0 ? standing : bout.state.cast.findIndex((other) => other.side !== side);
}
