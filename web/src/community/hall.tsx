import { createContext, type ReactNode, use } from "react";
import type { Role } from "../../../src/community/rows.ts";
import { propertiesOf } from "../forms/schema.ts";
import type { Character, Community, Forms } from "./answers.ts";

/** Each can do all that those before it can. */
export const ROLES: readonly Role[] = ["player", "referee", "staff", "owner"];

/** What every page of a community knows. */
export interface Hall {
  /** The community's path, in the API and in the app alike. */
  at: string;
  community: Community;
  rules: Forms;
  role: Role;
  /** Everyone, by name. */
  cast: Character[];
}

export const InHall = createContext<Hall | undefined>(undefined);

interface Helped extends Hall {
  may(role: Role): boolean;
  active: Character[];
  /** The active characters that the reader may play, their own before those that are nobody's. */
  mine: Character[];
}

export function useHall(): Helped {
  const hall = use(InHall) as Hall;
  const active = hall.cast.filter(({ standing }) => standing === "active");
  const mine = active.filter(({ mine }) => mine).sort((a, b) => Number(a.player === null) - Number(b.player === null));
  return { ...hall, active, mine, may: (role) => ROLES.indexOf(hall.role) >= ROLES.indexOf(role) };
}

export const namesOf = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);

/** A character's name, leading to its page. */
export function Name({ name }: { name: string }): ReactNode {
  const { at, cast } = use(InHall) as Hall;
  const id = cast.find((character) => character.name === name)?.id;
  return id === undefined ? name : <a href={`#${at}/characters/${id}`}>{name}</a>;
}

export function hasTerritory({ procedures }: Forms): boolean {
  return procedures.some(({ fields }) => propertiesOf(fields)?.some(([, { names }]) => names === "place"));
}
