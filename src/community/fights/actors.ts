import { sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Step } from "../../referee/rulebook.ts";
import { Cast, checkNotOwn, needToPlay, plays } from "../keeping/characters.ts";
import type { CharacterRow, Role, Seat } from "../rows.ts";
import type { Reads } from "../storage.ts";
import { hasRole, need, type Visit } from "../visit.ts";
import type { Ringside } from "./ring.ts";

/** The name under which someone takes a step. */
export interface Actor {
  name: string;
  /** They act as staff, not as a fighter. */
  official: boolean;
  /** A character who is not yet in the fight. */
  outsider?: CharacterRow;
}

export function needSeat({ seat }: Ringside<Reads>): Seat {
  return seat ?? refuse("unauthorized", "Send your seat for this fight as Authorization: Bearer TOKEN.");
}

export function castOf({ db, row }: Ringside<Reads>): Promise<CharacterRow[]> {
  return db.list("characters", { id: { is: "in", than: row.cast.map(({ character }) => character) } });
}

/** Whoever may rule here: the referee's seat, the player of the fight's official, or staff with no character in it. */
export async function officialOf(side: Ringside<Reads>, role: Role = "referee"): Promise<string> {
  const { visit, row } = side;
  if (visit === undefined) {
    if (needSeat(side).fighter !== null) refuse("forbidden", "Only the referee's seat may do this.");
    return row.setup.official ?? "The referee";
  }
  checkNotOwn(visit, await castOf(side));
  const official =
    role === "referee" && row.setup.official ? (await Cast.of(visit)).find(row.setup.official) : undefined;
  if (official?.owner === visit.account.id) return official.name;
  need(visit, role);
  const name = visit.account.username ?? "Staff";
  // The referee would take a namesake of a fighter for that fighter.
  return row.cast.some((fighter) => sameName(fighter.name, name)) ? `${name} (staff)` : name;
}

export async function actorOf(
  side: Ringside<Reads>,
  name: string,
  { by = "fighter" }: Step,
  as: string | undefined,
): Promise<Actor> {
  if (by === "staff")
    return { name: await officialOf(side, name === "overrule" ? "staff" : "referee"), official: true };
  if (side.visit !== undefined) return memberActor(side, side.visit, by, as);
  const { fighter } = needSeat(side);
  if (as !== undefined && !sameName(as, fighter ?? "")) refuse("forbidden", "A seat acts only as its own fighter.");
  if (fighter !== null) return { name: fighter, official: false };
  if (by === "fighter") refuse("forbidden", "The referee's seat cannot take a fighter's step.");
  return { name: await officialOf(side), official: true };
}

async function memberActor(
  side: Ringside<Reads>,
  visit: Visit<Reads>,
  by: Step["by"],
  as: string | undefined,
): Promise<Actor> {
  const { cast, summary } = side.row;
  // Bodyguards and the like come into a fight without being a character.
  const extra = summary.fighters.find(
    ({ name }) => sameName(name, as ?? "") && !cast.some((each) => each.name === name),
  );
  if (extra !== undefined) {
    const character = (await Cast.of(visit)).find(extra.name);
    if (character === undefined) need(visit, "referee");
    else needToPlay(visit, character);
    return { name: extra.name, official: false };
  }
  if (as !== undefined) {
    const character = (await Cast.of(visit)).active(as);
    needToPlay(visit, character);
    const inside = cast.some((each) => each.character === character.id);
    return { name: character.name, official: false, ...(!inside && { outsider: character }) };
  }
  const own = (await castOf(side)).filter((character) => plays(visit, character)).map(({ name }) => name);
  const awaited = own.length > 1 ? own.filter((name) => summary.waitingFor.includes(name)) : own;
  if (awaited.length === 1) return { name: awaited[0] as string, official: false };
  if (own.length > 1) refuse("which-character", `Say with "as" whether you act as ${listOf(own, "or")}.`);
  if (by === "anyone" && hasRole(visit, "referee")) return { name: await officialOf(side), official: true };
  return refuse("forbidden", "You have no character in this fight.");
}
