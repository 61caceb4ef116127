import { looksLikeHtml } from "../html.ts";
import type { Transcript } from "../post.ts";
import type { Page, Reader, ReadSettings } from "../reader.ts";
import { rollCues } from "../rolls/matchers.ts";
import type { Calendar } from "./calendar.ts";
import { headAt } from "./heads.ts";
import { HOST, type Layout, survey } from "./layout.ts";
import { Listener } from "./listener.ts";
import { eachMessage, mayBeAboutTheLog } from "./messages.ts";
import { isAboutTheLog } from "./notices.ts";
import { stretchesOf } from "./stretches.ts";

/** Enough of a log to see how it is laid out. */
const SAMPLE = 200_000;
/** mIRC's colours, its bold and other switches, and a terminal's escapes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: IRC's formatting codes are control characters
const FORMATTING = /\x03(?:\d\d?(?:,\d\d?)?)?|\x04[\da-f]{6}|\x1b\[[\d;]*m|[\x01\x02\x0f\x11\x16\x1d-\x1f]/gi;
const FORMATTING_CODES = [..."\x01\x02\x03\x04\x0f\x11\x16\x1b\x1d\x1e\x1f"];

/** AOL, AIM and the IRC clients. */
export const chatLog: Reader = {
  recognises: ({ text }) => !looksLikeHtml(text) && isChat(text.slice(0, SAMPLE / 10)),
  read: readLogs,
};

export function isChat(text: string): boolean {
  const { speeches, lines } = survey(unformatted(text));
  // A long post, wrapped narrow, has few speakers to its lines.
  return speeches > 0 && speeches * 50 >= lines;
}

/** `lines` gives each line's number in its file, for a text that was taken out of one. */
export function readLogs(pages: readonly (Page & { lines?: readonly number[] })[], settings: ReadSettings): Transcript {
  const listener = new Listener(settings);
  let format: string | undefined;
  for (const { text, file, lines } of pages) {
    listener.file = file;
    listener.calendar.forget();
    let layout: Layout | undefined;
    let [line, read] = [1, 0];
    for (const { start, end } of stretchesOf(text, rollCues(settings))) {
      line += skim(text, read, start, listener.calendar);
      const stretch = unformatted(text.slice(start, end));
      layout ??= survey(start === 0 ? stretch.slice(0, SAMPLE) : unformatted(text.slice(start, start + SAMPLE)));
      line = eachMessage(stretch, line, layout, (message) => {
        if (lines) for (const part of [message, ...(message.lines ?? [])]) part.line = lines[part.line - 1] ?? 1;
        listener.hear(message);
      });
      listener.room.pause();
      read = end;
    }
    format ??= formatOf(text.slice(0, 2000), layout);
  }
  return listener.finish(format ?? "chat log");
}

function unformatted(text: string): string {
  return FORMATTING_CODES.some((code) => text.includes(code)) ? text.replace(FORMATTING, "") : text;
}

/** Counts the lines that are not read, and keeps the day right across them. */
function skim(text: string, from: number, to: number, calendar: Calendar): number {
  let lines = 0;
  let hour = -1;
  for (let at = from; at < to; lines++) {
    const end = text.indexOf("\n", at);
    if (mayBeAboutTheLog(text, at) && isAboutTheLog(text.slice(at, end))) {
      calendar.announce(text.slice(at, end));
      hour = -1;
    } else if (calendar.knowsDay) {
      // Lines that start alike are of the same hour, and only a new hour can be a new day.
      const start = (text.charCodeAt(at) << 16) ^ (text.charCodeAt(at + 1) << 8) ^ text.charCodeAt(at + 2);
      const stamp =
        start === hour && text.charCodeAt(at) > 31 ? undefined : headAt(unformatted(text.slice(at, end)), 0).stamp;
      if (stamp !== undefined) calendar.time(stamp);
      hour = start;
    }
    at = end + 1;
  }
  return lines;
}

function formatOf(start: string, layout: Layout | undefined): string {
  if (/^\*{4} BEGIN LOGGING/m.test(start)) return "HexChat log";
  if (/^--- Log opened/m.test(start)) return "irssi log";
  if (layout?.style === "tabbed") return "WeeChat log";
  if (layout?.style === "angled") return /^Session Start: /m.test(start) ? "mIRC log" : "IRC log";
  return [...(layout?.speakers ?? [])].some((name) => HOST.test(name)) ? "AOL or AIM log" : "chat log";
}
