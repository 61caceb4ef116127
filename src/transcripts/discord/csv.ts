import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { refuse } from "../../basics/refusal.ts";
import type { Page } from "../reader.ts";
import { channelReader } from "./channel.ts";
import { linesFrom, type Message } from "./message.ts";

/** The header row, with its separator. A spreadsheet may have saved it again with another. */
const HEADER = /^\s*(?:"?AuthorID"?[,;\t])?"?Author"?([,;\t])"?Date"?\1"?Content\b/i;

/** DiscordChatExporter's CSV. */
export const exportedCsv = channelReader({
  name: "Discord export (CSV)",
  recognises: (text) => HEADER.test(text.slice(0, 200)),
  messagesIn,
  hides: () => ["edits"],
});

function messagesIn(page: Page): Message[] {
  const messages: Message[] = [];
  let skipped: number | undefined;
  let line = 1;
  for (const row of rowsOf(page)) {
    const [author = "", date = "", content = ""] = row.slice(skipped);
    if (skipped === undefined)
      skipped = row.length > 1 ? row.findIndex((cell) => /^Author$/i.test(cell.trim())) : undefined;
    else if (author !== "") {
      const aliases = skipped > 0 ? [`<@${row[0]}>`] : [];
      messages.push({ line, author: author.replace(/#\d{4}$/, ""), aliases, date, lines: linesFrom(content, line, 1) });
    }
    line += row.join("").split("\n").length;
  }
  return messages;
}

function rowsOf({ text, file }: Page): string[][] {
  try {
    return parse(text, { delimiter: HEADER.exec(text)?.[1] ?? ",", relax_column_count: true, relax_quotes: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = Number(error.lines) || 1;
    return refuse("bad-export", "This CSV export is cut short or damaged; export the channel again.", { line, file });
  }
}
