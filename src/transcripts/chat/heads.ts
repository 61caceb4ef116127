const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const DAY = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(?:[A-Z][a-z]{2},? )?(?:${MONTH} [ \d]?\d(?:,? \d{4})?|\d\d?[ -]${MONTH}[ -]\d{4})`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d{1,6})?)?(?: ?[AaPp](?:\.?[Mm]\b\.?|(?=[\])])))?(?:Z|[-+]\d\d:?\d\d)?`;
const STAMP = String.raw`(?:(?:${DAY})(?:\] ?\[|[ T,@-]{1,3}))?${CLOCK}`;

/** `[23:44] `, `(11:44:02 PM) `, `17:40 `, `Mar 14 21:00:00 ` */
const LEADING_STAMP = String.raw`(?:[\[(]?(${STAMP})(?:[\])]:?[ \t]*|[ \t]+|(?=<))(?:[-|] (?!-))?)?`;
/** `<@Ash> ` */
const ANGLED = String.raw`<[ @+%~&]?([^<>\n]{1,40})>:?[ \t]?`;
/** What stands before an action or a notice: `*`, `***`, `-!-`, `-->`, `<--`. */
const MARK = String.raw`(\*{1,4}|-!-|<?--[->]?|=!=|[»«•])[ \t]+`;
/** `Ash:` or `Ash (11:44:02 PM):`. The colons of `::an action::` end no name. */
const NAMED = String.raw`(?!\(\()([^\s:<][^:\n\t]{0,39}?)(?: ?[\[(](${STAMP})[\])](?::|(?=\s))|:(?![/\d]|:(?!:\w)))([ \t]*)`;
/** WeeChat's `@Ash`, then a tab. */
const TABBED = String.raw`[@+%~&]?([^\s:][^\t\n:]{0,39})\t`;

const HEAD = new RegExp(String.raw`[ \t]*${LEADING_STAMP}(?:${ANGLED}|${MARK}|${NAMED}|${TABBED})?`, "y");

/** A `log` line is the client's note about the log itself. */
export type Style = "angled" | "named" | "tabbed" | "marked" | "log" | "none";

/** A line of a log, split where its words begin. */
export interface Head {
  style: Style;
  /** The speaker, or the mark of a marked line. */
  name: string;
  stamp: string | undefined;
  /** What follows a name's colon: nothing, one space, or a tab or several spaces. */
  gap: 0 | 1 | 2;
  /** Offsets in the text: the line, its words, its end. */
  start: number;
  words: number;
  end: number;
}

export function headAt(text: string, start: number): Head {
  const lineEnd = text.indexOf("\n", start);
  const end = lineEnd === -1 ? text.length : lineEnd;
  HEAD.lastIndex = start;
  const match = HEAD.exec(text) ?? [];
  const words = HEAD.lastIndex;
  const stamp = match[1] ?? match[5];
  const [named, space] = [match[4], match[6]];
  if (named !== undefined) {
    const gap = space === " " || words === end ? 1 : space === "" ? 0 : 2;
    return { style: "named", name: named.trimEnd(), stamp, gap, start, words, end };
  }
  const style = match[2] ? "angled" : match[3] ? "marked" : match[7] ? "tabbed" : "none";
  return { style, name: (match[2] ?? match[3] ?? match[7] ?? "").trim(), stamp, gap: 1, start, words, end };
}

export function isSpeech({ style }: Head): boolean {
  return style === "named" || style === "angled" || style === "tabbed";
}
