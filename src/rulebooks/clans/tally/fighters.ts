import { foldName, sameName } from "../../../basics/names.ts";
import type { Place } from "../../../basics/refusal.ts";
import type { Character } from "../../../referee/books.ts";
import type { Reading } from "../../../referee/reading.ts";
import { placeOf } from "../../../transcripts/post.ts";
import type { ClansKinds } from "../kinds.ts";
import { type Build, buildOf, type Sheet } from "../sheet.ts";
import { type Header, headerIn, type Stated, statedIn } from "./facts.ts";
import { type Named, namingsIn } from "./names.ts";
import { placeOfThrow } from "./throws.ts";
import type { Turn } from "./turns.ts";

export type ClansReading = Reading<ClansKinds>;

/** All that is known of a fighter: its sheet, and what the transcript shows where that is silent. */
export interface Fighter extends Named {
  author: string;
  name: string;
  place: Place;
  turns: Turn[];
  sheet: Character<Sheet> | undefined;
  header: Header;
  side: string;
  build: Build;
  /** The modifiers that it has been seen to roll, which tell its deeds apart but prove nothing. */
  habits: Build["modifiers"];
  /** The HP that it could have, while that is unknown. */
  couldHave: number[];
  /** The lowest total known to hit it, while its armour is unknown. */
  hitBy: number;
}

export function placeOfTurn({ lead, texts }: Turn): Place {
  return lead ? placeOfThrow(lead) : placeOf(texts[0]?.post ?? { line: 1 });
}

export function fightersIn(turns: readonly Turn[], reading: ClansReading): Fighter[] {
  const fighters = [...new Set(turns.map(({ author }) => author))].map((author): Fighter => {
    const own = turns.filter((turn) => turn.author === author);
    const header = headerIn(own.flatMap(({ texts }) => texts));
    const sheet = reading.sheet(author) ?? (header.name === undefined ? undefined : reading.sheet(header.name));
    const place = placeOfTurn(own.find(({ lead }) => lead) ?? (own[0] as Turn));
    const unknown = { build: buildOf({}), habits: {}, couldHave: [], hitBy: Infinity };
    return { author, name: author, aliases: [author], side: author, place, turns: own, sheet, header, ...unknown };
  });
  for (const fighter of fighters) {
    // Two players cannot both be the sheet that their names resemble.
    const twins = fighters.filter(({ sheet }) => sheet !== undefined && sheet.name === fighter.sheet?.name);
    for (const twin of twins.length > 1 ? twins : [])
      if (!sameName(twin.author, twin.sheet?.name ?? "")) twin.sheet = undefined;
  }
  for (const fighter of fighters) {
    fighter.sheet ??= spareSheet(fighter, fighters, turns, reading);
    fighter.name = fighter.sheet?.name ?? fighter.author;
    const heading = fighters.some((other) => other !== fighter && sameName(other.author, fighter.header.name ?? ""));
    fighter.aliases = [fighter.author, fighter.name, ...(heading ? [] : [fighter.header.name ?? []].flat())];
  }
  return fighters;
}

const NO_SHEET = "none of these";

/** A Discord name need not be the cat's: a sheet that the story names, and nobody has, may be this player's. */
function spareSheet(
  fighter: Fighter,
  all: readonly Fighter[],
  turns: readonly Turn[],
  reading: ClansReading,
): Fighter["sheet"] {
  const texts = [...fighter.turns, ...turns].flatMap((turn) => turn.texts);
  const words = new Set(texts.flatMap(({ text }) => text.match(/\p{Lu}\p{L}{2,}/gu) ?? []));
  const named = [...words].flatMap((word) => {
    const name = reading.sheet(word)?.name;
    return name !== undefined && foldName(name).startsWith(foldName(word)) ? [name] : [];
  });
  const spare = named.filter((name) => !all.some(({ sheet }) => sheet?.name === name));
  const ask = `${fighter.author} has no sheet under that name. Which cat do they play?`;
  const name = reading.choose({ topic: "sheet", place: fighter.place, ask, choices: [...spare, NO_SHEET] });
  return name === NO_SHEET ? undefined : reading.sheet(name);
}

/** Whose health a statement gives: its author's, unless it starts with another's name. */
export function statedOf(turn: Turn, fighters: readonly Fighter[]): (Stated & { of: Fighter })[] {
  const author = fighters.find((each) => each.author === turn.author);
  return turn.texts.flatMap(statedIn).flatMap((stated) => {
    const before = stated.before.replace(/^[^\p{L}\p{N}]+/u, "");
    const namings = namingsIn(before, fighters);
    const [first] = namings;
    const brief = before.split(/\s+/).length <= 6;
    const named =
      namings.length === 1 && first?.from === 0 && first.who.length === 1 && brief ? first.who[0] : undefined;
    const of = first === undefined && !/\p{L} \p{L}+ \p{L}+ $/u.test(before) ? author : named;
    return of ? [{ ...stated, of }] : [];
  });
}
