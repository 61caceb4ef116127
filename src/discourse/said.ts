import { refuse } from "../basics/refusal.ts";
import { excerpt, listOf, suggestion } from "../basics/wording.ts";
import { type Cast, plays } from "../community/keeping/characters.ts";
import type { Call } from "../community/outside/people.ts";
import { type Arguments, argumentsOf, type Command, unquoted } from "./reading.ts";

/** One command, with the post around it. */
export interface Said extends Arguments {
  name: string;
  as: string | undefined;
  nonce: string | undefined;
  prose: string;
  topic: string;
  title: string;
}

export function saidBy(command: Command, around: Pick<Said, "prose" | "topic" | "title">): Said {
  const { lead, keys } = argumentsOf(command);
  const take = (key: string): string | undefined => {
    const typed = keys.get(key);
    keys.delete(key);
    return typed ? unquoted(typed).slice(0, 200) : undefined;
  };
  return { name: command.name, lead, keys, as: take("as"), nonce: take("nonce"), ...around };
}

/** The character that `as` names, or else the poster's only one. */
export function ownCharacter(call: Call, cast: Cast, as: string | undefined): string {
  if (as !== undefined) return cast.active(as).name;
  const own = cast.all.filter((row) => row.owner === call.account.id && plays(call, row) && row.standing !== "retired");
  const active = own.filter(({ standing }) => standing === "active");
  const [only, other] = active.length > 0 ? active : own;
  if (only === undefined)
    refuse("no-character", "You have no character here yet. Make one with !character, or see !help.");
  if (other === undefined || active.length === 0) return cast.active(only.name).name;
  return refuse(
    "which-character",
    `Add ${listOf(
      active.map(({ name }) => `as=${name}`),
      "or",
    )}.`,
  );
}

export function checkNoLead({ name, lead }: Said, shape: object): void {
  const keys = Object.keys(shape).map((key) => ` ${key}=…`);
  if (lead !== "") refuse("invalid-value", `Say what "${excerpt(lead)}" is: !${name}${keys.join("")}`);
}

/** The rules would also suggest the keys that only a script has. */
export function checkKeys(name: string, step: object, known: readonly string[]): void {
  const key = Object.keys(step).find((each) => !known.includes(each));
  if (key !== undefined) refuse("unknown-key", `!${name} has no key "${excerpt(key)}"${suggestion(key, known)}`);
}
