import type { Place } from "../../basics/refusal.ts";
import type { Line } from "../html.ts";

/** A Discord message, as any of its formats gives it. */
export interface Message extends Place {
  /** The name that the channel shows. */
  author: string;
  /** The author's user name and mention, where the format has them. */
  aliases?: string[];
  /** Whether it has the APP or BOT tag. Absent where the format does not say. */
  tagged?: boolean | undefined;
  /** As printed. */
  date: string;
  /** The date of the last edit as printed, or "" for a bare "(edited)". */
  edited?: string | undefined;
  lines: Line[];
  /** A bot may answer in an embed. A player's are previews of links. */
  embeds?: Line[];
  /** Who used the slash command that it answers. */
  caller?: string | undefined;
  repliesTo?: string | undefined;
}

const NOTICE =
  /^(?:Pinned a message\.|Started a thread\.|Joined the server\.|Left the group\.|Changed the channel (?:icon\.|name\.|name: .*)|Started a call that lasted [\d,]+ minutes\.|(?:Added|Removed) (?:a recipient|.{1,80} (?:to|from) the group)\.)$/;

/** In TXT and CSV, Discord's own notices look like a message of whoever caused them. */
export function isNotice({ lines }: Message): boolean {
  const [only, other] = lines.filter(({ text }) => text.trim() !== "");
  return other === undefined && NOTICE.test(only?.text.trim() ?? "");
}

/** The lines of a text that starts on a line of its file. `step` is 0 where the file has it all on that line. */
export function linesFrom(text: string, line: number, step: 0 | 1): Line[] {
  return text.split("\n").map((part, index) => ({ text: part, line: line + index * step }));
}
