import { type DiceBot, diceBots } from "./roll-lines.ts";
import type { Form, Said } from "./said.ts";

interface Sent {
  author: string;
  at: number;
  text: string;
  bot?: boolean;
  caller?: string | undefined;
  editedAt?: number | undefined;
}

function sentOf(said: Said[], bot: DiceBot): Sent[] {
  return said.flatMap(({ author, at, parts, editedAt, quote }) => {
    const sent = parts.flatMap((part): Sent[] => {
      if (typeof part === "string") return [{ author, at, text: part }];
      const text = bot.answer(author, part);
      if (part.typed) return [{ author, at, text }];
      const answer = { author: bot.name, at, text, bot: true, caller: bot.slash ? author : undefined };
      return bot.command ? [{ author, at, text: bot.command(part) }, answer] : [answer];
    });
    const first = sent.find((message) => !message.bot && parts.includes(message.text));
    if (first) first.editedAt = editedAt;
    if (first && quote) {
      const quoted = quote.parts.map((part) => (typeof part === "string" ? part : bot.answer(quote.author, part)));
      first.text = `${quoted.join("\n").replace(/^/gm, "> ")}\n${first.text}`;
    }
    return sent;
  });
}

export const escapeHtml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");

export function clock12(at: number, seconds = ""): string {
  const time = new Date(at);
  const minutes = String(time.getUTCMinutes()).padStart(2, "0");
  return `${time.getUTCHours() % 12 || 12}:${minutes}${seconds} ${time.getUTCHours() < 12 ? "AM" : "PM"}`;
}

const iso = (at: number) => new Date(at).toISOString().replace("Z", "+00:00");
const longDate = (at: number) => `${new Date(at).toUTCString().slice(5, 16).replaceAll(" ", "-")} ${clock12(at)}`;
const withoutMarks = (text: string) => text.replace(/^```\w*\n|\n```$|\*\*|`/g, "").replace(":game_die:", "🎲");

function json(sent: Sent[]): string {
  const ids = new Map<string, string>();
  const user = (nickname: string, isBot = false) => {
    if (!ids.has(nickname)) ids.set(nickname, `70000000000000${1000 + ids.size}`);
    const name = isBot ? nickname : `user${ids.get(nickname)?.slice(-3)}`;
    return { id: ids.get(nickname), name, discriminator: "0000", nickname, isBot };
  };
  const messages = sent.map(({ author, at, text, bot, caller, editedAt }, index) => ({
    id: `90000000000${1000000 + index}`,
    type: "Default",
    timestamp: iso(at),
    timestampEdited: editedAt === undefined ? null : iso(editedAt),
    content: text,
    author: user(author, bot),
    embeds: [],
    ...(caller && { interaction: { name: "roll", user: user(caller) } }),
  }));
  return JSON.stringify({ guild: { name: "The Hollow" }, channel: { name: "arena" }, messages }, null, 2);
}

function txt(sent: Sent[]): string {
  const rule = "=".repeat(62);
  const messages = sent.map(({ author, at, text }) => `[${longDate(at)}] ${author}\n${text}\n\n\n`);
  return `${rule}\nGuild: The Hollow\nChannel: arena\n${rule}\n\n${messages.join("")}${rule}\nExported ${sent.length} message(s)\n${rule}\n`;
}

function csv(sent: Sent[]): string {
  const authors = [...new Set(sent.map(({ author }) => author))];
  const rows = sent.map(({ author, at, text }) =>
    [`70000000000000${1000 + authors.indexOf(author)}`, author, iso(at), text, "", ""]
      .map((cell) => `"${cell.replaceAll('"', '""')}"`)
      .join(","),
  );
  return `AuthorID,Author,Date,Content,Attachments,Reactions\n${rows.join("\n")}\n`;
}

function rendered(markdown: string): string {
  return escapeHtml(markdown)
    .replace(
      /(?:^&gt; .*\n)+/gm,
      (quote) => `<div class="chatlog__markdown-quote">${quote.replace(/^&gt; /gm, "")}</div>`,
    )
    .replace(/```\w*\n([^`]*)\n```/g, '<code class="chatlog__markdown-pre">$1</code>')
    .replace(/`([^`]*)`/g, '<code class="chatlog__markdown-pre">$1</code>')
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/:game_die:|🎲/g, '<img class="chatlog__emoji" alt="🎲" title="game_die">');
}

function html(sent: Sent[]): string {
  const groups = sent.map(({ author, at, text, bot, caller, editedAt }) =>
    [
      '<div class="chatlog__message-group"><div class="chatlog__message">',
      caller && `<div class="chatlog__reply"><div class="chatlog__reply-author">${escapeHtml(caller)}</div>`,
      caller && '<div class="chatlog__reply-content">used /roll</div></div>',
      `<div class="chatlog__header"><span class="chatlog__author">${escapeHtml(author)}</span>`,
      bot && '<span class="chatlog__author-tag">BOT</span>',
      `<span class="chatlog__timestamp"><a href="#">${longDate(at)}</a></span></div>`,
      `<div class="chatlog__content chatlog__markdown"><span class="chatlog__markdown-preserve">${rendered(text)}</span>`,
      editedAt !== undefined && `<span class="chatlog__edited-timestamp" title="${longDate(editedAt)}">(edited)</span>`,
      "</div></div></div>\n",
    ]
      .filter(Boolean)
      .join(""),
  );
  return `<!DOCTYPE html>\n<html><body><div class="chatlog">\n${groups.join("")}</div></body></html>\n`;
}

function copied(sent: Sent[]): string {
  const messages = sent.map(({ author, at, text, bot, caller }, index) => {
    const date = `${iso(at).slice(0, 10)} ${clock12(at)}`;
    const before = sent[index - 1];
    const grouped = before?.author === author && before.at === at && !caller;
    const header = grouped ? `[${clock12(at)}]` : bot ? `${author}\nAPP\n — ${date}` : `${author} — ${date}`;
    return `${caller ? `${caller}\n used \n/roll\n` : ""}${header}\n${withoutMarks(text)}\n`;
  });
  return messages.join("");
}

const CONTAINERS = { json, txt, csv, html, copied };

/** Every container with every bot. A slash command's caller is also named in its answer. */
export const discordForms: Form[] = Object.entries(CONTAINERS).flatMap(([container, write]) =>
  Object.entries<DiceBot>(diceBots).map(([id, bot]) => ({
    id: `discord-${container}-${id}`,
    medium: "discord" as const,
    shows: {
      times: true,
      edits: container === "json" || container === "html",
      typedRolls: true,
      quotes: container !== "copied",
      labels: true,
      modifiers: true,
      faceOrder: !bot.sorts,
    },
    write: (said: Said[]) => [
      write(sentOf(container === "copied" ? said.map(({ quote: _, ...rest }) => rest) : said, bot)),
    ],
  })),
);
