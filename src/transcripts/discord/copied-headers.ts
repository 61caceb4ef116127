import type { Message } from "./message.ts";

const CLOCK = String.raw`\d\d?:\d\d(?: ?[AaPp]\.?[Mm]\.?)?`;
const DAY = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}`;
const RELATIVE = `(?:Today|Yesterday|(?:Last )?[A-Z][a-z]{2,5}day) at ${CLOCK}`;
const DATE = `${RELATIVE}|${DAY}(?:,? (?:at )?${CLOCK})?`;
const TAG = "(?:✓ ?|Verified (?:App|Bot) ?)?(?:APP|BOT)";

/** `Ash — Today at 4:12 PM`. The name is on an earlier line when a tag or an icon follows it. */
const DASHED = new RegExp(
  `^(?:(?<name>.{1,120}?) )? ?(?:[—–] (?<date>${DATE}|${CLOCK})|- (?<hyphenated>${RELATIVE}))$`,
);
/** Older clients: `AshToday at 4:12 PM`. */
const RUN_ON = new RegExp(`^(?<name>[^:]{1,40}?) ?(?<date>(?:Today|Yesterday) at ${CLOCK})$`);
/** The compact display: `[4:12 PM] APP Avrae: words`. */
const COMPACT = new RegExp(
  String.raw`^\[(?<date>${CLOCK})\] ?(?<before>${TAG} ?)?(?<name>[^:]{1,40}?) ?(?<after>${TAG})? ?:(?: (?<words>.*))?$`,
);
const TAG_LINE = new RegExp(`^${TAG}$`);
const TAG_AT_END = new RegExp(String.raw` ?\[?${TAG}\]?$`);
/** What the client puts between a name and its date. */
const BADGE = /^(?:OP|Role icon, .*|Verified (?:App|Bot)|\[\S{1,8}\],?|,|✓)$/;
const BADGE_AT_END = /(?: \[\S{1,8}\], ?| ?Role icon, .*| OP)$/;

/** A later message of a group shows only its time. */
export const GROUPED = new RegExp(String.raw`^\[ ?(${CLOCK}) ?\] ?(.*)$`);
export const CLOCK_AT_END = new RegExp(`${CLOCK}$`);

export interface Header extends Pick<Message, "author" | "date"> {
  tagged: boolean;
  /** How many lines before this one belong to the header. */
  above: number;
  /** The message's first words, in the compact display. */
  words?: string;
}

/** The header that ends at a line, if one does. Lines come trimmed. */
export function headerAt(lines: readonly string[], index: number): Header | undefined {
  const line = lines[index] ?? "";
  if (line.length > 180 || !/[\dMm.]$/.test(line)) return undefined;
  const { name, date, hyphenated } = (DASHED.exec(line) ?? RUN_ON.exec(line))?.groups ?? {};
  const printed = date ?? hyphenated;
  if (printed === undefined) return undefined;
  let author = name?.trim() ?? "";
  let tagged = false;
  let above = 0;
  while ((author === "" || TAG_LINE.test(author) || BADGE.test(author)) && above < 4) {
    tagged ||= TAG_LINE.test(author);
    author = lines[index - ++above] ?? "";
  }
  author = author.replace(BADGE_AT_END, "");
  // "ROBOT" is a name, and "AvraeBOT" a name with its tag.
  const hasTag = TAG_AT_END.test(author) && !/\p{Lu}(?:APP|BOT)$/u.test(author);
  if (hasTag) author = author.replace(TAG_AT_END, "");
  return author === "" || author.length > 80 ? undefined : { author, date: printed, tagged: tagged || hasTag, above };
}

export function compactHeader(line: string): Header | undefined {
  const { name, date, before, after, words = "" } = COMPACT.exec(line)?.groups ?? {};
  return name && date ? { author: name.trim(), date, tagged: Boolean(before ?? after), above: 0, words } : undefined;
}
