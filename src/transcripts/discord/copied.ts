import { looksLikeHtml } from "../html.ts";
import type { Page } from "../reader.ts";
import { channelReader } from "./channel.ts";
import { CLOCK_AT_END, compactHeader, GROUPED, type Header, headerAt } from "./copied-headers.ts";
import type { Message } from "./message.ts";

const OPENING = 20_000;
/** Above a slash command's answer: `Ash used /roll`, on one line or up to three. */
const USED = /(?:^|\n)@?([^\n]{1,40}?)\s{1,9}used\s{1,9}(\/[\w -]{1,32}|r|roll)$/;
/** The client's own lines: a day's divider, a full date shown on hover, and the names of buttons and pictures. */
const FURNITURE =
  /^(?:(?:[A-Z][a-z]+day, )?(?:[A-Z][a-z]{2,8} \d\d?,|\d\d? [A-Z][a-z]{2,8}) \d{4}(?: (?:at )?\d\d?:\d\d(?: [AP]M)?)?|NEW|Image|Add Reaction|Click to react|Message #\S+|Only you can see this.*)$/;
const EDITED = /\(edited\)$/;
/** How far back a reply's preview is looked for. */
const RECENT = 50;

/** Text selected and copied in the Discord client. */
export const copiedChannel = channelReader({
  name: "text copied from Discord",
  recognises(text) {
    if (looksLikeHtml(text)) return false;
    const lines = linesIn(text.slice(0, OPENING));
    if (isCompact(lines)) return true;
    const headers = lines.filter((_, index) => headerAt(lines, index));
    // Forums print "Today at" too, but with no dash and beside a post's number.
    return (
      headers.some((line) => /— /.test(line)) ||
      (headers.length > 1 && !/^(?:#\d+|Posts:|Re: )|Posted/m.test(lines.join("\n")))
    );
  },
  messagesIn,
  hides: (messages) => [
    ...(messages.some(({ tagged }) => tagged) ? [] : ["typed-rolls" as const]),
    ...(messages.some(({ edited }) => edited !== undefined) ? [] : ["edits" as const]),
    "quotes",
  ],
});

function linesIn(text: string): string[] {
  // A grouped message's time may be copied as three lines. The blank lines keep the numbering.
  return text
    .replace(/^\[\n(\d[^\n]{3,9})\n\]$/gm, "[$1]\n\n")
    .split("\n")
    .map((line) => line.trim());
}

/** Without a bot's tag, the compact display is an ordinary chat log. */
function isCompact(lines: readonly string[]): boolean {
  const headers = lines.flatMap((line) => compactHeader(line) ?? []);
  return (
    headers.some(({ tagged, author }) => tagged && /\p{Ll}/u.test(author)) &&
    !headers.some(({ author }) => /^<|^online ?host$/i.test(author))
  );
}

function messagesIn({ text }: Page): Message[] {
  const lines = linesIn(text);
  const compact = isCompact(lines.slice(0, 2000)) && !lines.some((_, index) => headerAt(lines, index));
  const messages: Message[] = [];
  for (const [index, words] of lines.entries()) {
    const line = index + 1;
    const open = messages.at(-1);
    const header = compact ? compactHeader(words) : headerAt(lines, index);
    const [, clock, rest] = GROUPED.exec(words) ?? [];
    if (header) messages.push(begin(header, line, messages));
    else if (open && clock) {
      const { author, tagged, date } = open;
      messages.push({ line, author, tagged, date: laterThatDay(date, clock), lines: [] });
    }
    const message = messages.at(-1);
    if (message) addLine(message, header ? (header.words ?? "") : (rest ?? words), line);
  }
  // Some ways of copying leave every tag out.
  if (!messages.some(({ tagged }) => tagged)) for (const message of messages) message.tagged = undefined;
  return withOpening(messages, lines);
}

function addLine(message: Message, words: string, line: number): void {
  if (EDITED.test(words)) message.edited = "";
  const text = words.replace(EDITED, "").trimEnd();
  if (text !== "" && !FURNITURE.test(text)) message.lines.push({ text, line });
}

/** A header's name, and what the message answers, were taken for the last lines of the message before. */
function begin({ author, date, tagged, above }: Header, line: number, earlier: readonly Message[]): Message {
  const message: Message = { line: line - above, author, date, tagged, lines: [] };
  const before = earlier.at(-1)?.lines ?? [];
  while ((before.at(-1)?.line ?? 0) >= message.line) before.pop();
  const tail = before.slice(-3).map(({ text }) => text);
  const [used, caller] = USED.exec(tail.join("\n")) ?? [];
  if (used && (tagged || used.includes("/"))) {
    message.caller = caller;
    before.length -= used.trim().split("\n").length;
  } else {
    const reply = replyIn(tail, earlier);
    message.repliesTo = reply?.author;
    before.length -= reply?.lines ?? 0;
  }
  return message;
}

/** A reply shows whom it answers and how their message began, on one line or two. */
function replyIn(tail: readonly string[], earlier: readonly Message[]): { author: string; lines: number } | undefined {
  const [last = "", name = ""] = [...tail].reverse();
  for (const { author, lines } of earlier.slice(-RECENT).reverse()) {
    const start = lines[0]?.text.slice(0, 20);
    if (start === undefined || (lines === earlier.at(-1)?.lines && lines.length < 2)) continue;
    if (name.replace(/^@/, "") === author && last.startsWith(start)) return { author, lines: 2 };
    if (last.startsWith(`@${author} ${start}`)) return { author, lines: 1 };
  }
  return undefined;
}

/** A selection may begin at `Ash used /roll`, above the first header. */
function withOpening(messages: Message[], lines: readonly string[]): Message[] {
  const [first] = messages;
  if (first)
    first.caller = USED.exec(
      lines
        .slice(Math.max(0, first.line - 4), first.line - 1)
        .join("\n")
        .trim(),
    )?.[1];
  return messages;
}

/** The group's date with a later clock. Past midnight the day is no longer known. */
function laterThatDay(date: string, clock: string): string {
  const wasLate = /^(?:23:\d\d|11:\d\d ?p)/i.test(CLOCK_AT_END.exec(date)?.[0] ?? "");
  return wasLate && /^(?:0?0|12):/.test(clock) ? clock : date.replace(CLOCK_AT_END, clock);
}
