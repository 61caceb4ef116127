import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { type CsvRow, splitCsv } from "../csv.ts";
import type { Page } from "../reader.ts";
import { channelReader } from "./channel.ts";
import { isNotice, linesFrom, type Message } from "./message.ts";

/** A spreadsheet may have saved it again with another separator, other columns first, or rows above the header. */
const SEPARATORS = [",", ";", "\t"];
const HEADER_WITHIN = 2000;
const NEEDED = ["Author", "Date", "Content"];

interface Header {
  separator: string;
  /** How many lines stand above it. */
  above: number;
  headings: string[];
}

/** DiscordChatExporter's CSV. */
export const exportedCsv = channelReader({
  name: "Discord export (CSV)",
  recognises: (text) => headerOf(text) !== undefined,
  messagesIn,
  hides: () => ["edits"],
});

function headerOf(text: string): Header | undefined {
  for (const [above, line] of text.slice(0, HEADER_WITHIN).split("\n").entries()) {
    for (const separator of line.toLowerCase().includes("author") ? SEPARATORS : []) {
      const headings = line.split(separator).map(foldName);
      // With the exporter's own first column, it is an export even if another has been deleted.
      const found = [...NEEDED, "AuthorID"].filter((each) => headings.includes(foldName(each)));
      if (found.length >= NEEDED.length) return { separator, above, headings };
    }
  }
  return undefined;
}

function messagesIn(page: Page): Message[] {
  const header = headerOf(page.text) as Header;
  const missing = NEEDED.find((each) => !header.headings.includes(foldName(each)));
  if (missing !== undefined) {
    const place = { line: header.above + 1, file: page.file };
    refuse("bad-export", `This CSV export has no ${missing} column; export the channel again.`, place);
  }
  const columns = ["authorid", "author", "date"].map((heading) => header.headings.indexOf(heading));
  const messages: Message[] = [];
  for (const { line, cells: row } of rowsOf(page, header)) {
    const [id, author = "", date = ""] = columns.map((column) => row[column]?.trim());
    const content = row[header.headings.indexOf("content")] ?? "";
    if (author !== "") {
      const aliases = id === undefined ? [] : [`<@${id}>`];
      messages.push({ line, author: author.replace(/#\d{4}$/, ""), aliases, date, lines: linesFrom(content, line, 1) });
    }
  }
  return messages.filter((message) => !isNotice(message));
}

function rowsOf({ text, file }: Page, { separator, above }: Header): CsvRow[] {
  const rows = text
    .split("\n")
    .slice(above + 1)
    .join("\n");
  const split = splitCsv(rows, separator, above + 1);
  if (!("brokenAt" in split)) return split;
  const line = split.brokenAt;
  return refuse("bad-export", "This CSV export is cut short or damaged; export the channel again.", { line, file });
}
