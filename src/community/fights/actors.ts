import { sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Step } from "../../referee/rulebook.ts";
import { Cast, checkNotOwn, needToPlay, plays } from "../keeping/characters.ts";
import type { CharacterRow, Role, Seat } from "../rows.ts";
import type { Reads } from "../storage.ts";
import { hasRole, need, signedAs, type Visit } from "../visit.ts";
import type { Ring, Ringside } from "./ring.ts";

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

export function castOf({ db, row }: Pick<Ring<Reads>, "db" | "row">): Promise<CharacterRow[]> {
  return db.list("characters", { id: { is: "in", than: row.cast.map(({ character }) => character) } });
}

/** The character who runs this fight, if it is this member's. */
async function ownOfficial({ row }: Ringside<Reads>, visit: Visit<Reads>): Promise<CharacterRow | undefined> {
  const official = row.setup.official ? (await Cast.of(visit)).find(row.setup.official) : undefined;
  return official?.owner === visit.account.id ? official : undefined;
}

/** Whoever may rule here: the referee's seat, the player of the fight's official, or staff with no character in it. */
export async function officialOf(side: Ringside<Reads>, role: Role = "referee"): Promise<string> {
  const { visit, row } = side;
  const fights = (name: string): boolean => row.summary.fighters.some((fighter) => sameName(fighter.name, name));
  if (visit === undefined) {
    if (needSeat(side).fighter !== null) refuse("forbidden", "Only the referee's seat may do this.");
    return signedAs(row.setup.official ?? "The referee", fights);
  }
  checkNotOwn(visit, await castOf(side));
  const official = role === "referee" ? await ownOfficial(side, visit) : undefined;
  if (official === undefined) need(visit, role);
  return signedAs(official?.name ?? "Staff", fights);
}

export async function actorOf(
  side: Ringside<Reads>,
  name: string,
  { by = "fighter" }: Step,
  as: string | undefined,
): Promise<Actor> {
  if (by === "staff") {
    // Taking back a fight's last step changes a result that is in the books, as an overruling does.
    const changesResult = name === "overrule" || (name === "retract" && side.row.status === "finished");
    return { name: await officialOf(side, changesResult ? "staff" : "referee"), official: true };
  }
  if (side.visit !== undefined) {
    return as === undefined ? usualActor(side, side.visit, by) : namedActor(side, side.visit, by, as);
  }
  const { fighter } = needSeat(side);
  if (as !== undefined && !sameName(as, fighter ?? "")) refuse("forbidden", "A seat acts only as its own fighter.");
  if (fighter !== null) return { name: fighter, official: false };
  if (by === "fighter") refuse("forbidden", "The referee's seat cannot take a fighter's step.");
  return { name: await officialOf(side), official: true };
}

async function namedActor(side: Ringside<Reads>, visit: Visit<Reads>, by: Step["by"], as: string): Promise<Actor> {
  const { cast, summary, setup } = side.row;
  const characters = await Cast.of(visit);
  const known = characters.find(as);
  // Bodyguards and the like come into a fight unasked. Whoever runs it plays those who are not characters.
  const extra = summary.fighters.find(({ name }) => sameName(name, as) && !cast.some((each) => each.name === name));
  if (extra !== undefined) {
    if (known === undefined) await officialOf(side);
    else needToPlay(visit, known);
    return { name: extra.name, official: false };
  }
  const inside = known !== undefined && cast.some((each) => each.character === known.id);
  // A character who retires in mid-fight can still finish it.
  const character = inside ? known : characters.active(as);
  needToPlay(visit, character);
  if (by === "anyone" && character.name === setup.official) return { name: await officialOf(side), official: true };
  return { name: character.name, official: false, ...(!inside && { outsider: character }) };
}

async function usualActor(side: Ringside<Reads>, visit: Visit<Reads>, by: Step["by"]): Promise<Actor> {
  const own = (await castOf(side)).filter((character) => plays(visit, character)).map(({ name }) => name);
  const [only, other] = own.length > 1 ? own.filter((name) => side.row.summary.waitingFor.includes(name)) : own;
  if (only !== undefined && other === undefined) return { name: only, official: false };
  if (own.length > 1) refuse("which-character", `Say with "as" whether you act as ${listOf(own, "or")}.`);
  if (by === "anyone" && (hasRole(visit, "referee") || (await ownOfficial(side, visit))))
    return { name: await officialOf(side), official: true };
  return refuse("forbidden", "You have no character in this fight.");
}
