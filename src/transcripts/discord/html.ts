import {
  type Element,
  findFirst,
  type Line,
  lineOf,
  linesOf,
  looksLikeHtml,
  parseHtml,
  textOf,
  walk,
} from "../html.ts";
import type { Page } from "../reader.ts";
import { channelReader } from "./channel.ts";
import type { Message } from "./message.ts";

/** DiscordChatExporter's HTML. Older versions keep the header outside the message, and name some parts otherwise. */
export const exportedHtml = channelReader({
  name: "Discord export (HTML)",
  recognises: (text) => looksLikeHtml(text) && /class=["']?chatlog__message/.test(text),
  messagesIn,
  hides: () => [],
});

/** What a group's header says, which holds until the next header. */
type Header = Pick<Message, "author" | "aliases" | "tagged" | "date" | "caller" | "repliesTo">;

function messagesIn(page: Page): Message[] {
  const messages: Message[] = [];
  let header: Header = { author: "", date: "" };
  let open: Message | undefined;

  function opened(element: Element): Message {
    if (open) return open;
    open = { ...header, line: lineOf(element), lines: [], embeds: [] };
    messages.push(open);
    header = { ...header, caller: undefined, repliesTo: undefined };
    return open;
  }

  walk(parseHtml(page), (element) => {
    const part = partOf(element);
    header = withPart(header, part, element);
    if (part === "message") open = undefined;
    else if (part === "content") readContent(element, opened(element));
    else if (part === "embed") for (const line of shownLines(element)) opened(element).embeds?.push(line);
    return !["content", "embed", "reply", "reference"].includes(part);
  });
  return messages;
}

function withPart(header: Header, part: string, element: Element): Header {
  const { title } = element.attribs;
  switch (part) {
    case "author":
    case "author-name":
      return {
        ...header,
        author: textOf(element),
        aliases: title ? [title.replace(/#\d{4}$/, "")] : [],
        tagged: false,
      };
    case "author-tag":
    case "bot-tag":
    case "bot-label":
      return { ...header, tagged: true };
    case "timestamp":
    case "short-timestamp":
      return { ...header, date: title ?? textOf(element) };
    case "reply":
    case "reference":
      return { ...header, ...addressee(element) };
    default:
      return header;
  }
}

/** The "author" of `class="chatlog__author"`. */
function partOf({ attribs }: Element): string {
  return /(?:^| )chatlog__([\w-]+)/.exec(attribs.class ?? "")?.[1] ?? "";
}

function addressee(reply: Element): Pick<Message, "caller" | "repliesTo"> {
  const name = textOf(findFirst(reply, ".chatlog__reply-author, .chatlog__reference-name")) || undefined;
  return /^used \//.test(textOf(findFirst(reply, ".chatlog__reply-content"))) ? { caller: name } : { repliesTo: name };
}

function readContent(content: Element, message: Message): void {
  message.lines = shownLines(content);
  const edited = findFirst(content, ".chatlog__edited-timestamp");
  if (edited) message.edited = edited.attribs.title ?? "";
}

/** The lines of a message, with its quotes and emoji as they were typed. */
function shownLines(root: Element): Line[] {
  // The export's style sheet keeps line breaks, as <pre> does.
  const holder = Object.assign(root.cloneNode(), { children: [Object.assign(root, { name: "pre" })] });
  return linesOf(holder, swap);
}

function swap(element: Element): string | undefined {
  if (element.name === "img") return /emoji/.test(element.attribs.class ?? "") ? (element.attribs.alt ?? "") : "";
  const part = partOf(element);
  if (part === "edited-timestamp") return "";
  if (part !== "markdown-quote" && element.attribs.class !== "quote") return undefined;
  element.attribs.class = "";
  return shownLines(element)
    .map(({ text }) => `> ${text}`)
    .join("\n");
}
