import type { Page } from "../reader.ts";
import { channelReader } from "./channel.ts";
import { isNotice, type Message } from "./message.ts";

/** `[3/14/2026 9:00 PM] ash`, in whatever way the exporter's locale prints a date. */
const HEADER =
  /^\[(?=[^\]]{0,40}\d[-/. ])([^\]]{4,40}\d[:.]\d\d[^\]]{0,16})\] ([^:<\s][^:]{0,79}?)(?:#\d{4})?(?: \(pinned\))? *$/;
/** Danish and Finnish have `21.00`. */
const DOTTED_CLOCK = /( \d\d?)\.(?=\d\d$)/;
const RULE = /^={40,}$/;
const SECTION = /^\{(Attachments|Embed|Components|Stickers|Reactions|Forwarded Message)\}$/;

/** DiscordChatExporter's plain text. */
export const exportedText = channelReader({
  name: "Discord export (TXT)",
  recognises(text) {
    const opening = text.slice(0, 20_000).trimStart();
    if (/^={40,}\nGuild: /.test(opening)) return true;
    // A part cut from an export has no title. Unlike a chat log's, its stamped lines hold a name and nothing else.
    const stamped = opening
      .split("\n")
      .slice(0, -1)
      .filter((line) => /^\[[^\]]*\d:\d\d/.test(line));
    return stamped.length > 1 && stamped.every((line) => HEADER.test(line) && !/\] (?:\*|-[!-])/.test(line));
  },
  messagesIn,
  hides: () => ["edits"],
});

function messagesIn({ text }: Page): Message[] {
  const messages: Message[] = [];
  let open: Message | undefined;
  let section: string | undefined;
  const lines = text.split("\n");
  for (const [index, words] of lines.entries()) {
    const line = index + 1;
    const [, date, author] = HEADER.exec(words) ?? [];
    const starts = SECTION.exec(words)?.[1];
    if (date && author) {
      open = { line, author, date: date.replace(DOTTED_CLOCK, "$1:"), lines: [], embeds: [] };
      section = undefined;
      messages.push(open);
    } else if (RULE.test(words) && /^(?:Exported |Guild: )/.test(lines[line] ?? "")) open = undefined;
    else if (starts) section = starts;
    else if (section === undefined) open?.lines.push({ text: words, line });
    else if (section === "Embed" || section === "Components") open?.embeds?.push({ text: words, line });
  }
  return messages.filter((message) => !isNotice(message));
}
