import { type Page, printable, type Row, type Section, type Tone } from "./page.ts";

/** How a terminal marks text. Each may give its text back unchanged. */
export type Paint = Record<"bold" | "dim" | "green" | "yellow" | "red", (text: string) => string>;

export interface Screen {
  paint: Paint;
  /** Lines are wrapped to this many columns. */
  width: number;
}

/** A longer lead goes on a line of its own. */
const WIDEST_LEAD = 22;

export function makeText(pages: readonly Page[], screen: Screen): string {
  const { paint, width } = screen;
  const blocks = pages.map(({ headline, tone, summary, sections }) => {
    const head = [paint.bold(toned(paint, tone, printable(headline))), ...summary.flatMap((line) => wrap(line, width))];
    return [head, ...sections.map((section) => sectionLines(section, screen))]
      .map((lines) => lines.join("\n"))
      .join("\n\n");
  });
  return `${blocks.join(`\n\n${paint.dim("─".repeat(Math.min(width, 60)))}\n\n`)}\n`;
}

function toned(paint: Paint, tone: Tone | undefined, text: string): string {
  const colour = { good: paint.green, open: paint.yellow, bad: paint.red, plain: undefined }[tone ?? "plain"];
  return colour?.(text) ?? text;
}

function sectionLines({ heading, tone, rows }: Section, screen: Screen): string[] {
  const widest = Math.min(WIDEST_LEAD, screen.width / 4);
  const margin = rows.reduce((most, { lead = "" }) => (lead.length > widest ? most : Math.max(most, lead.length)), 0);
  const title = screen.paint.bold(toned(screen.paint, tone, printable(heading)));
  return [title, ...rows.flatMap((row) => rowLines(row, margin, tone, screen))];
}

function rowLines(
  { lead, lines, aside }: Row,
  margin: number,
  tone: Tone | undefined,
  { paint, width }: Screen,
): string[] {
  const own = lead !== undefined && lead.length > margin;
  const indent = lead === undefined ? "  " : " ".repeat(margin + 4);
  const room = width - indent.length;
  const body = [...lines.flatMap((line) => wrap(line, room)), ...(aside ? wrap(aside, room).map(paint.dim) : [])];
  const label = `  ${toned(paint, tone, printable(lead ?? "").padEnd(margin))}`;
  if (own) return [label, ...body.map((line) => indent + line)];
  return body.map((line, index) => (index === 0 && lead !== undefined ? `${label}  ${line}` : indent + line));
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of printable(text).split(" ")) {
    if (line !== "" && line.length + 1 + word.length > width) {
      lines.push(line);
      line = `  ${word}`;
    } else {
      line = line === "" ? word : `${line} ${word}`;
    }
  }
  return [...lines, line];
}
