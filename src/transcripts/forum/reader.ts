import type { Reader } from "../reader.ts";
import { pastedForumPage } from "./pasted.ts";
import { savedForumPage } from "./saved.ts";
import { readThread } from "./thread.ts";

/** One reader for both, since one page of a thread may be saved and the next pasted. */
export const forumThread: Reader = {
  recognises: (page, settings) =>
    savedForumPage.recognises(page, settings) || pastedForumPage.recognises(page, settings),
  read: readThread,
};
