import * as z from "zod";
import { foldName, whoCouldBe } from "../../basics/names.ts";
import { attempt, type Place, Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Character } from "../../referee/books.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { type Fields, fit, nameSchema } from "../../referee/schema.ts";
import { characterSchema } from "../../referee/setup.ts";
import type { Remark } from "../../referee/verdict.ts";
import type { Post } from "../../transcripts/post.ts";
import { fromTexts } from "../loose.ts";
import { columnsOf } from "./columns.ts";
import type { Sheets } from "./sheets.ts";

/** A part of a name that is shorter than this matches too much. */
const SHORTEST_PART = 3;

/** Sheets as one rulebook reads them. */
export interface Roster {
  /** By name or alias, or else by a part that only one character has. */
  sheet(name: string): Character<object> | undefined;
  /** What a verdict should say about whose sheet was used. */
  notesOn(fighters: readonly string[]): Remark[];
}

/** A row of a roster: a sheet, its name, and the other names that the character goes by. */
export function rosterSchema(rulebook: Rulebook): z.ZodObject {
  const aliases = z.union([z.array(nameSchema()), nameSchema().refine((name) => !/[,;|]/.test(name))]).optional();
  return characterSchema(rulebook).extend({
    aliases: aliases.meta({ headings: ["alias", "account", "aka", "screen name", "screen names", "sn"] }),
  });
}

export function rosterOf(sheets: Sheets, rulebook: Rulebook, posts: readonly Post[]): Roster {
  const schema = rosterSchema(rulebook);
  const first = sheets.rows[0];
  const columns =
    sheets.cells && first ? at(first.place, () => columnsOf(schema.shape, Object.keys(first.fields))) : undefined;
  const byName = new Map<string, Character<object>>();
  const spellings: string[] = [];
  for (const { fields, place } of sheets.rows) {
    const parsed = at(place, () => fit(schema, columns?.sheetOf(fields) ?? fromTexts(schema.shape, fields)));
    const { aliases: also = [], ...character } = parsed as Character<Fields>;
    for (const name of [character.name, also].flat() as string[]) {
      const holder = byName.get(foldName(name));
      if (holder !== undefined && holder !== character) refuse("same-name", `Two sheets have the name ${name}.`, place);
      byName.set(foldName(name), character);
      spellings.push(name);
    }
  }
  const sheet = finder(byName, spellings, posts);
  const unused = columns?.unused ?? [];
  const ignored = {
    code: "unused-columns",
    message: `No rule reads the sheets' ${listOf(unused.map((each) => `"${each}"`))}.`,
  };
  return {
    sheet,
    notesOn: (fighters) => [
      ...fighters
        .filter((fighter) => !byName.has(foldName(fighter)) && (!sheets.partial || sheet(fighter) !== undefined))
        .map((fighter) => noteOn(fighter, sheet(fighter))),
      ...(unused.length > 0 ? [ignored] : []),
    ],
  };
}

function at<T>(place: Place, work: () => T): T {
  const result = attempt(work);
  return result instanceof Refusal ? refuse(result.code, result.message, place) : result;
}

function finder(
  byName: ReadonlyMap<string, Character<object>>,
  spellings: readonly string[],
  posts: readonly Post[],
): Roster["sheet"] {
  // A sheet whose owner rolls under its very name is not also someone else's.
  const rollers = new Set(
    posts.filter(({ rolls }) => rolls.length > 0).map(({ author }) => byName.get(foldName(author))),
  );
  const free = spellings.filter((name) => !rollers.has(byName.get(foldName(name))));
  const found = new Map<string, Character<object> | undefined>();
  const byPart = (name: string): Character<object> | undefined => {
    const longer = foldName(name).length < SHORTEST_PART ? [] : whoCouldBe(name, free);
    const shorter = free.filter(
      (part) => foldName(part).length >= SHORTEST_PART && foldName(name).includes(foldName(part)),
    );
    const could = new Set([...longer, ...shorter].map((each) => byName.get(foldName(each))));
    return could.size === 1 ? [...could][0] : undefined;
  };
  return (name) => {
    if (!found.has(name)) found.set(name, byName.get(foldName(name)) ?? byPart(name));
    return found.get(name);
  };
}

function noteOn(fighter: string, sheet: Character<object> | undefined): Remark {
  if (sheet !== undefined)
    return { code: "assumed", fighter, message: `${fighter} was taken to be ${sheet.name} of the sheets.` };
  return {
    code: "no-sheet",
    fighter,
    message: `No sheet has the name ${fighter}; if one is theirs, add it to that sheet's aliases.`,
  };
}
