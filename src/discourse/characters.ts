import { refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";
import {
  addCharacter,
  Cast,
  changeCharacter,
  type ShownCharacter,
  showCharacter,
} from "../community/keeping/characters.ts";
import { sayIn } from "../community/outside/news.ts";
import type { Call } from "../community/outside/people.ts";
import { schemaOf } from "../referee/schema.ts";
import { plainValue } from "../reports/pages.ts";
import { unquoted } from "./reading.ts";
import { ownCharacter, type Said } from "./said.ts";
import { fieldsOf } from "./values.ts";

function sheetOf({ name, standing, sheet, counts }: ShownCharacter): string {
  const state = { active: "may fight", pending: `waits for staff to write !approve ${name}`, retired: "has retired" };
  const figures = Object.entries({ ...sheet, ...counts }).filter(([, value]) => value !== undefined);
  return `${name} ${state[standing]}.\n${figures.map(([key, value]) => `${key}: ${plainValue(value)}`).join("; ")}`;
}

export async function character(call: Call, { lead, keys, as, topic }: Said): Promise<void> {
  const cast = await Cast.of(call);
  const name = unquoted(lead).trim() || ownCharacter(call, cast, as);
  if (name.length > 100 || /\p{Cc}/u.test(name))
    refuse("invalid-value", "A name is one line of at most 100 characters.");
  const known = keys.size === 0 ? cast.find(name) : undefined;
  const sheet = fieldsOf(keys, schemaOf(call.rulebook.sheet).shape);
  await sayIn(
    call,
    topic,
    sheetOf(await (known ? showCharacter(call, known.id) : addCharacter(call, { name, sheet }))),
  );
}

export async function approve(call: Call, { lead, topic }: Said): Promise<void> {
  const row = (await Cast.of(call)).find(unquoted(lead));
  if (row?.standing !== "pending") refuse("not-found", `No character called "${excerpt(lead)}" waits for approval.`);
  await sayIn(
    call,
    topic,
    sheetOf(await changeCharacter(call, row.id, { standing: "active", reason: "Approved on the forum." })),
  );
}
