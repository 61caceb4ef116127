import { Refusal } from "../../basics/refusal.ts";
import type { Offer } from "../../referee/offer.ts";
import { type Joining, waysIn } from "../../reports/joining.ts";
import type { KeyFacts } from "../../reports/reference.ts";
import { plays } from "../keeping/characters.ts";
import type { CharacterRow } from "../rows.ts";
import type { Reads } from "../storage.ts";
import { hasRole, type Visit } from "../visit.ts";
import { castOf, officialOf } from "./actors.ts";
import type { Ringside } from "./ring.ts";

/** What whoever is asking may do to a fight, so that a page shows nothing else. Each use case checks it again. */
export interface Viewer {
  /** The names that they may act under. */
  plays: string[];
  /** They may take the referee's offers, rule, and order the clock. */
  referees: boolean;
  /** They may change a finished fight's result. */
  overrules: boolean;
  hidesText: boolean;
  disputes: boolean;
  /** The ways for someone of theirs to come into the fight. */
  joins: Joining[];
}

const allowed = (check: Promise<unknown>): Promise<boolean> =>
  check.then(
    () => true,
    (error: unknown) => (error instanceof Refusal ? false : Promise.reject(error)),
  );

export async function viewerOf(side: Ringside<Reads>): Promise<Viewer> {
  const { visit, seat, row } = side;
  if (visit !== undefined) return memberOf(side, visit);
  const referees = seat?.fighter === null;
  const own = seat?.fighter ? [seat.fighter] : [];
  const outside = own.filter((name) => !row.summary.fighters.some((fighter) => fighter.name === name));
  return {
    plays: own,
    referees,
    overrules: referees,
    hidesText: referees,
    disputes: false,
    joins: joinsOf(side, outside),
  };
}

async function memberOf(side: Ringside<Reads>, visit: Visit<Reads>): Promise<Viewer> {
  const { db, row, rulebook } = side;
  const referees = await allowed(officialOf(side));
  const cast = await castOf(side);
  const characters = await db.list(
    "characters",
    { community: visit.community.id },
    { only: ["id", "name", "owner", "standing"] },
  );
  const theirs = (character: CharacterRow): boolean => plays(visit, character);
  const fighters = row.summary.fighters.map(({ name }) => name);
  // Bodyguards and the like who are no characters are played by whoever runs the fight.
  const inside = fighters.filter((name) => {
    const id = row.cast.find((each) => each.name === name)?.character;
    const character = characters.find((each) => (id === undefined ? each.name === name : each.id === id));
    return character === undefined ? referees : theirs(character);
  });
  const outside = characters
    .filter((each) => theirs(each) && each.standing === "active" && !fighters.includes(each.name))
    .map(({ name }) => name);
  const asked = rulebook.prompt(row.state).map(({ by }) => by);
  const { parts = [], chosen = [] } = rulebook.upkeep ?? {};
  const mayJoin = rulebook.upkeep?.admitLate !== undefined && row.tournament === null;
  // The books give a joiner's sheet.
  const agreed = ({ name }: KeyFacts): boolean => ["side", ...parts, ...chosen].includes(name);
  return {
    plays: [...inside, ...outside.filter((name) => asked.includes(name))],
    referees,
    overrules: await allowed(officialOf(side, "staff")),
    hidesText: hasRole(visit, "staff"),
    disputes: cast.some(theirs),
    joins: joinsOf(side, mayJoin ? outside : []).map((join) => ({ ...join, keys: join.keys.filter(agreed) })),
  };
}

function joinsOf({ rulebook, row }: Ringside<Reads>, names: string[]): Joining[] {
  return names.length === 0 || row.status === "finished" ? [] : waysIn(rulebook, row.state, names);
}

/** Everyone's offers as anyone may see them, but the viewer's own as they alone may. */
export function offersFor({ rulebook, row }: Ringside<Reads>, { plays: own }: Viewer): Offer[] {
  const others = rulebook.prompt(row.state).filter(({ by }) => by === undefined || !own.includes(by));
  return [...own.flatMap((name) => rulebook.prompt(row.state, name).filter(({ by }) => by === name)), ...others];
}
