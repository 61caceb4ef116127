import { refuse } from "../../basics/refusal.ts";
import { lineOfJsonFault, unwrapped } from "../../basics/wrapping.ts";
import type { Page } from "../reader.ts";
import { channelReader } from "./channel.ts";
import { linesFrom, type Message } from "./message.ts";

type Fields = Readonly<Record<string, unknown>>;

/** Kinds of message that are Discord's own notices. */
const NOTICE = /^(?:Recipient|Call$|Channel|GuildMemberJoin|ThreadCreated)/;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[[\]{}\n]/g;

/** DiscordChatExporter's JSON. */
export const exportedJson = channelReader({
  name: "Discord export (JSON)",
  recognises: (text) =>
    /^\s*\{\s*"/.test(unwrapped(text.slice(0, 1000))) && /"messages"\s*:\s*\[/.test(text.slice(0, 50_000)),
  messagesIn,
  hides: () => [],
});

function messagesIn({ text: saved, file }: Page): Message[] {
  const text = unwrapped(saved);
  const { lines, lastLine } = contentLines(text);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    const line = lineOfJsonFault(text, error) ?? lastLine;
    refuse("bad-export", "This JSON export is cut short or damaged; export the channel again.", { line, file });
  }
  const entries = listIn(fieldsOf(parsed).messages);
  const authors = new Map(entries.map(({ id, author }) => [textIn(id), nameOf(author)]));
  const users = entries.flatMap(({ author, mentions }) => [fieldsOf(author), ...listIn(mentions)]);
  const names = new Map(users.map((user) => [textIn(user.id), nameOf(user)]));
  const readable = (markdown: unknown): string =>
    textIn(markdown)
      .replace(/<@!?(\d+)>/g, (mention, id: string) => (names.has(id) ? `@${names.get(id)}` : mention))
      .replace(/\r\n?/g, "\n")
      .replace(/[\xa0\u202f]/g, " ")
      .replaceAll("\u200b", "");
  return entries.flatMap((entry, index): Message[] => {
    if (NOTICE.test(textIn(entry.type))) return [];
    const line = lines[index] ?? 1;
    const author = fieldsOf(entry.author);
    if (nameOf(author) === "")
      refuse("bad-export", "This message has no author; export the channel again.", { line, file });
    const reference = textIn(fieldsOf(entry.reference).messageId);
    const message: Message = {
      line,
      author: nameOf(author),
      aliases: [textIn(author.name)].filter(Boolean),
      tagged: typeof author.isBot === "boolean" ? author.isBot : undefined,
      date: textIn(entry.timestamp),
      edited: textIn(entry.timestampEdited) || undefined,
      lines: linesFrom(readable(entry.content), line, 0),
      embeds: listIn(entry.embeds)
        .flatMap(partsOf)
        .flatMap((part) => linesFrom(readable(part), line, 0)),
      caller: nameOf(fieldsOf(entry.interaction).user) || undefined,
      repliesTo: reference ? authors.get(reference) : undefined,
    };
    return [message];
  });
}

function partsOf({ author, title, description, fields, footer }: Fields): unknown[] {
  const named = listIn(fields).flatMap(({ name, value }) => [name, value]);
  return [fieldsOf(author).name, title, description, ...named, fieldsOf(footer).text];
}

/** The line of each message's "content", which JSON.parse does not keep. */
function contentLines(text: string): { lines: number[]; lastLine: number } {
  const lines: number[] = [];
  let [line, depth, inMessages] = [1, 0, false];
  for (const [token, isKey] of text.matchAll(STRING_OR_BRACKET)) {
    if (token === "\n") line++;
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") {
      if (++depth === 3 && inMessages) lines.push(line);
    } else if (isKey && depth === 1) inMessages = token.startsWith('"messages"');
    else if (isKey && depth === 3 && inMessages && token.startsWith('"content"')) lines[lines.length - 1] = line;
  }
  return { lines, lastLine: line };
}

function nameOf(user: unknown): string {
  const { nickname, name } = fieldsOf(user);
  return (textIn(nickname) || textIn(name)).replaceAll("\xa0", " ");
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function listIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

function textIn(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
