import { linesOf, looksLikeHtml, parseHtml, textOf } from "../html.ts";
import type { Page, Reader } from "../reader.ts";
import { isChat, readLogs } from "./log.ts";

/** Past the styles at the top of a page, and well into its lines. */
const SAMPLE = 300_000;

/** A chat log that its client saved as HTML. */
export const savedChatLog: Reader = {
  recognises: ({ text }) => looksLikeHtml(text) && isChat(asText({ text: text.slice(0, SAMPLE) }).text),
  read: (pages, settings) => ({ ...readLogs(pages.map(asText), settings), format: "chat log saved as HTML" }),
};

function asText(page: Page): Page & { lines: number[] } {
  // Some clients give the time, the speaker and the words a cell each.
  const lines = linesOf(parseHtml(page), (element) =>
    element.name === "tr" && linesOf(element).length <= 3 ? textOf(element) : undefined,
  );
  return { ...page, text: lines.map(({ text }) => `${text}\n`).join(""), lines: lines.map(({ line }) => line) };
}
