import { chatLog } from "./chat/log.ts";
import { savedChatLog } from "./chat/saved.ts";
import { copiedChannel } from "./discord/copied.ts";
import { exportedCsv } from "./discord/csv.ts";
import { exportedHtml } from "./discord/html.ts";
import { exportedJson } from "./discord/json.ts";
import { exportedText } from "./discord/txt.ts";
import { forumThread } from "./forum/reader.ts";
import type { Reader } from "./reader.ts";

/** Asked in this order, so the formats that are surest of themselves come first. */
export const READERS: readonly Reader[] = [
  exportedJson,
  exportedCsv,
  exportedText,
  exportedHtml,
  copiedChannel,
  forumThread,
  savedChatLog,
  chatLog,
];
