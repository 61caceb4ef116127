import { forumThread } from "./forum/reader.ts";
import type { Reader } from "./reader.ts";

/** Asked in this order, so the formats that are surest of themselves come first. */
export const READERS: readonly Reader[] = [forumThread];
