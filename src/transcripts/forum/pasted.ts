import { looksLikeHtml } from "../html.ts";
import type { Reader } from "../reader.ts";
import { isForumText, textLines } from "./text.ts";
import { readThread } from "./thread.ts";

/** Room for a board's menus and a long first post. */
const OPENING = 60_000;
/** Every pasted thread has one of these, and looking for them is quicker than splitting a chat log into lines. */
const HINT = /#\s?\d|post(?:s|ed)?:|\bby .{1,80}(?:»| on )|post ?by|«|\bround\b|Roll(?:ing|ed) \(?\d*d\d|\[roll/i;

export const pastedForumPage: Reader = {
  recognises({ text }) {
    const opening = text.slice(0, OPENING);
    return HINT.test(opening) && !looksLikeHtml(text) && isForumText(textLines(opening));
  },
  read: readThread,
};
