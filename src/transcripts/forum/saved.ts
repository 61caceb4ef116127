import { looksLikeHtml } from "../html.ts";
import type { Reader } from "../reader.ts";
import { readThread } from "./thread.ts";

/** A class or id that one of the boards gives its posts. */
const BOARD_MARKUP =
  /(?:class|id)=["']?(?:[\w -]{0,80} )?(?:post_body|postbody|bbWrapper|messageText|postcolor|post_wrapper|post_container|entry-content|postmsg|user-link|keyinfo|cooked|post)["' >]/;
/** What only a forum prints: a fight footer's round, a forum dice plugin's line, a dice code, or a post's date. */
const FORUM_TEXT = /Round:? ?\d+ ?(?:\/|of) ?\d|Rolling\s+(?:<|\d*d\d)|Rolled \(?\d*d\d|\[roll[=\]]|Posted:/i;
const CHAT_MARKUP = /chatlog__|Online ?Host(?:<[^>]{0,80}>){0,4}:/;

export const savedForumPage: Reader = {
  recognises({ text }, { selectors }) {
    if (!looksLikeHtml(text)) return false;
    if (BOARD_MARKUP.test(text)) return true;
    return (FORUM_TEXT.test(text) || selectors?.post !== undefined) && !CHAT_MARKUP.test(text);
  },
  read: readThread,
};
