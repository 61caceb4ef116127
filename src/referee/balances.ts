import * as z from "zod";
import { isoTime } from "../basics/calendar.ts";
import type { Mark } from "./books.ts";
import type { Kinds } from "./rulebook.ts";
import type { Balance } from "./upkeep.ts";

const MOST = 1e9;

/** A roster's column that is one of a character's counts. */
export function countColumn<K extends Kinds>(key: string, count: string, headings: string[] = []): Balance<K> {
  return {
    columns: () => ({ [key]: z.int().min(0).max(MOST).optional().meta({ headings }) }),
    open({ name }, values) {
      const by = Number(values[key] ?? 0);
      return { effects: by === 0 ? [] : [{ on: { character: name }, count, by }] };
    },
    read: ({ name }, books) => ({ [key]: books.count({ character: name }, count) }),
  };
}

/** A roster's column of yes and no that is one of a character's marks. */
export function markColumn<K extends Kinds>(
  key: string,
  mark: string,
  headings: string[] = [],
  detail?: Mark["detail"],
): Balance<K> {
  return {
    columns: () => ({ [key]: z.boolean().optional().meta({ headings }) }),
    open: ({ name }, values) => ({ effects: values[key] ? [{ on: { character: name }, mark, detail }] : [] }),
    read: ({ name }, books) => ({ [key]: books.mark({ character: name }, mark) !== undefined }),
  };
}

/** A date is read by `parseDate`, which needs the community's time zone. */
export function dateColumn(...headings: string[]): z.ZodType<string | undefined> {
  return z.string().optional().meta({ headings });
}

/** In full, so that it reads back as the same moment, and a spreadsheet leaves it as text. */
export function dateCell(at: number | undefined): string | undefined {
  return at === undefined ? undefined : isoTime(at);
}
