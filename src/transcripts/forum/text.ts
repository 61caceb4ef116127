import { findDate } from "../dates/stamp.ts";
import type { Line } from "../html.ts";
import { bareDrafts } from "./bare.ts";
import { bodyOf, isPageFoot } from "./body.ts";
import type { Draft, ThreadPage } from "./draft.ts";
import { findFooters, isDiceLine } from "./footer.ts";
import { gaiaDrafts } from "./gaia.ts";
import { type Dated, gaia, type Header, LAYOUTS, type Layout, plainHeader } from "./headers.ts";
import { currentTime } from "./notices.ts";
import { findPanels } from "./panel.ts";

/** BBCode that only styles text, as it stands in a post's source or a board that did not render it. */
const STYLING = /\[\/?(?:b|i|u|s|color|size|font|align|center|hr)(?:=[^\]\n]{1,40})?\]/gi;
/** The lines of the forums' own dice plugins, and their codes. */
const FORUM_DICE = /^(?:[^:<[]{1,30}: ?)?Roll(?:ing|ed) \(?\d*d\d[^:]{0,12}:|\[roll[=\]]/;
/** A chat room's dice host, after any time stamp. */
const CHAT_HOST = /^.{0,30}Online ?Host\b/i;
/** What Discord puts between a name and a time, on their line or on one of its own; and its exports' headers. */
const DISCORD = /(?:^| )—(?:$| (?:Today|Yesterday|\d))|^\[\d[^\]]{8,30}\] \S/;
const LONGEST_HEADER = 500;

/** The lines that hold something, with their spaces evened out. */
export function textLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of text.split("\n").entries()) {
    const evened = raw.replace(STYLING, "").replace(/\s+/g, " ").trim();
    if (evened !== "") lines.push({ text: evened, line: index + 1 });
  }
  return lines;
}

export function isForumText(lines: readonly Line[]): boolean {
  const dated = datedLines(lines);
  const found = bestLayout(dated, lines).headers.length;
  const discord = lines.filter(({ text }) => DISCORD.test(text) && (text === "—" || /\d:\d\d/.test(text))).length;
  const chat = discord + lines.filter(({ text }) => CHAT_HOST.test(text)).length;
  if (found > 0 || chat > 0) return found > chat;
  if (findFooters(lines).some(({ start, end }) => lines.slice(start, end).some(({ text }) => isDiceLine(text))))
    return true;
  return lines.some(({ text }) => FORUM_DICE.test(text)) && headersOf(plainHeader, dated, lines).length > 0;
}

export function isGaiaPage(lines: readonly Line[]): boolean {
  return datedLines(lines).some(gaia);
}

/** The pages in a thread's text: by a board's headers, by plain dates, or else by the fight footers. */
export function pagesInText(lines: readonly Line[], how: "saved" | "pasted"): ThreadPage[] {
  const dated = datedLines(lines);
  const best = bestLayout(dated, lines);
  const headers = best.headers.length > 0 ? best.headers : headersOf(plainHeader, dated, lines);
  if (headers.length === 0) return [{ format: `${how} forum posts`, drafts: bareDrafts(lines), bare: true }];
  const format = `${how} ${best.headers.length > 0 ? best.board : "forum"} page`;
  const pages = splitPages(lines, headers);
  const panels = best.header === gaia && best.headers.length > 0 ? undefined : findPanels(lines, headers);
  const drafts = panels
    ? headers.map((header, index): Draft => {
        const { start = header.start, author = "" } = panels[index] ?? {};
        const body = bodyOf(lines.slice(header.body, panels[index + 1]?.start), author);
        const { number, date, edited = body.edited } = header;
        return { ...body, line: lines[start]?.line ?? 1, author, number, date, edited };
      })
    : gaiaDrafts(lines, headers, pages);
  return pages.map((first, index) => {
    const next = pages[index + 1];
    const foot = lines.slice(headers[(next ?? headers.length) - 1]?.body, next && headers[next]?.start);
    const now = currentTime(foot) ?? currentTime(first === 0 ? lines.slice(0, headers[0]?.start) : []);
    return { format, drafts: drafts.slice(first, next), now };
  });
}

/** Which headers are the first of a page, where several pages were pasted one after another. */
function splitPages(lines: readonly Line[], headers: readonly Header[]): number[] {
  return headers.flatMap((header, index) => {
    const between = lines.slice(headers[index - 1]?.body, header.start);
    return index === 0 || between.some(({ text }) => isPageFoot(text)) ? [index] : [];
  });
}

function datedLines(lines: readonly Line[]): Dated[] {
  return lines.flatMap(({ text }, index) => {
    const found = text.length <= LONGEST_HEADER && /\d|ago|now/.test(text) ? findDate(text) : undefined;
    return found ? [{ index, ...found }] : [];
  });
}

function bestLayout(dated: readonly Dated[], lines: readonly Line[]): Layout & { headers: Header[] } {
  return LAYOUTS.map((layout) => ({ ...layout, headers: headersOf(layout.header, dated, lines) })).reduce(
    (best, next) => (next.headers.length > best.headers.length ? next : best),
  );
}

function headersOf(header: Layout["header"], dated: readonly Dated[], lines: readonly Line[]): Header[] {
  const headers: Header[] = [];
  for (const line of dated) {
    const found = header(line, lines);
    if (found && found.start >= (headers.at(-1)?.body ?? 0)) headers.push(found);
  }
  return headers;
}
