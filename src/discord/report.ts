import type { Page, Row, Section } from "../reports/page.ts";
import { makeMarkdown } from "../reports/posts.ts";
import { COLOURS, type Message, MOST } from "./message.ts";
import { asMany, bold, clip, plain } from "./text.ts";

/** Of the 6,000 characters that a message's embeds may have. */
const ROOM = 5800;
const MOST_EMBEDS = 10;
/** What gives way first, when all does not fit. */
const DETAIL = /^(?:Working|Assumed|Notes)/;

/** Pages as one message. When they do not fit, the results are shown and the whole is attached. */
export function reportOf(pages: readonly Page[]): Message {
  const shown = pages.slice(0, MOST_EMBEDS);
  const room = Math.min(MOST.description, Math.floor(ROOM / Math.max(1, shown.length)));
  const fits = (page: Page): boolean => linesOf(page).join("\n").length <= room;
  const brief = (page: Page): Page => ({
    ...page,
    sections: page.sections.toSorted((a, b) => Number(DETAIL.test(a.heading)) - Number(DETAIL.test(b.heading))),
  });
  const embeds = shown.map((page) => ({
    description: asMany(linesOf(fits(page) ? page : brief(page)), room),
    color: COLOURS[page.tone],
  }));
  const whole = shown.length === pages.length && pages.every(fits);
  return { embeds, file: whole ? undefined : { name: "report.md", text: makeMarkdown(pages) } };
}

function linesOf({ headline, summary, sections }: Page): string[] {
  return [bold(clip(headline, 200)), ...summary.map(plain), ...sections.flatMap(sectionOf)];
}

function sectionOf({ heading, rows }: Section): string[] {
  return [`\n${bold(heading)}`, ...rows.map(rowOf)];
}

function rowOf({ lead, lines, aside }: Row): string {
  const parts = [lead && bold(`${lead}:`), lines.map(plain).join(" · "), aside && plain(`(${aside})`)];
  return `- ${parts.filter(Boolean).join(" ")}`;
}
