import { findDate } from "../dates/stamp.ts";
import type { Line } from "../html.ts";
import { type Edit, textAt } from "./draft.ts";

/** How each board opens its edit notice. */
const EDIT_NOTICE =
  /^[(«[ ]*(?:this post (?:was last modified|has been edited)|last (?:edit(?:ed)?|modified)\b|edited by)/i;
/** What follows the editor's name in a notice. */
const AFTER_EDITOR = /(?:\.? ?\)|\. Edit Reason:.*| ?»| on| at|:| \(| -|, edited .*)$/;
/** The start of a notice's second line, when it was wrapped or gives a reason. */
const NOTICE_GOES_ON = /^(?:(?:edit )?reason:|(?:(?:edited )?\d+ )?(?:times? )?(?:in )?total\.$)/i;
const CURRENT_TIME = /(?:current time|time is now|it is currently|the time now is):? (.{6,60})/i;
const LONGEST_NOTICE = 400;

/** The date and the editor in a text that is known to be an edit notice. */
export function parseEdit(notice: string): Edit {
  const found = findDate(notice.slice(0, LONGEST_NOTICE));
  const sides = found ? [found.before, found.after] : [notice];
  const editor = sides.map((side) => /\bby (.+)/.exec(side)?.[1]).find((name) => name !== undefined);
  return { date: found?.date, by: editor?.replace(AFTER_EDITOR, "") };
}

/** The edit notice that starts with this text and may run on into the lines from `next`. */
export function editAt(text: string, lines: readonly Line[], next: number): { edit: Edit; next: number } | undefined {
  if (text.length > LONGEST_NOTICE) return undefined;
  if (!EDIT_NOTICE.test(text.startsWith("(") ? `${text} ${textAt(lines, next)}` : text)) return undefined;
  const closer = { "(": ")", "«": "»" }[text.charAt(0)];
  const wrapped = closer && [text, textAt(lines, next), textAt(lines, next + 1)].findIndex((t) => t.endsWith(closer));
  let end = next + Math.max(0, wrapped || 0);
  const edit = parseEdit([text, ...lines.slice(next, end).map((line) => line.text)].join(" "));
  // Prose can open with "Last edited" too, but does not go on to a date.
  if (edit.date === undefined && !/this post/i.test(text)) return undefined;
  while (NOTICE_GOES_ON.test(textAt(lines, end))) end++;
  return { edit, next: end };
}

/** Takes an edit notice out of a post's lines. `after` is what stood below it, which on most boards is a signature. */
export function takeEdit(lines: Line[]): { before: Line[]; edit?: Edit; after: Line[] } {
  for (let index = lines.length - 1; index >= 0; index--) {
    const found = editAt(textAt(lines, index), lines, index + 1);
    if (found) return { before: lines.slice(0, index), edit: found.edit, after: lines.slice(found.next) };
  }
  return { before: lines, after: [] };
}

export function currentTime(lines: readonly Line[]): string | undefined {
  for (let index = lines.length - 1; index >= 0; index--) {
    const date = findDate(CURRENT_TIME.exec(textAt(lines, index))?.[1] ?? "")?.date;
    if (date !== undefined) return date;
  }
  return undefined;
}
