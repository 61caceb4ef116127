import type { Post } from "../post.ts";

/** Lines that a client writes about the log itself. Most give the day. */
const ABOUT_THE_LOG =
  /^(?:Session (?:Start|Close|Time|Ident|concluded)\b|-+ ?(?:Log (?:opened|closed)|Day changed)|\*+ (?:BEGIN|ENDING) LOGGING|Conversation with |(?:Start|End) of \S+ buffer|(?:Chat [Ll]|L)og (?:started|opened|ended|closed)\b)/;

/** A whole line of IRC has 512 characters. */
const LONGEST_NOTICE = 600;
/** A name, then perhaps its `(user@host)`. */
const WHO = String.raw`^(?:\*+ ?)?(?<name>[^\s:][^:\n]{0,39}?)(?: [\[(][^\s]{1,120}[\])])?`;
/** Narrow on purpose: `* Ash has left a scar` is an action. */
const CAME = String.raw`(?<came>(?:has )?(?:entered|joined) (?:the (?:room|chat|channel)\b|[#&]\S+)|has joined$|signed on\b)`;
const WENT = String.raw`(?:has )?left (?:the (?:room|chat|channel)\b|[#&]\S+)|has (?:left|quit)(?: IRC)?(?=$| [\[(])|Quit(?= \()|signed off\b|(?:was|has been) kicked (?:by|from) \S+(?: by \S+)?`;
const REASON = String.raw`(?: room)?(?: [\[(].*| at [\d: APM]+)?[. *]*$`;
const PRESENCE = new RegExp(`${WHO} (?:${CAME}|${WENT})${REASON}`);
/** mIRC's short form: `Joins: Ash (user@host)`. */
const SHORT_PRESENCE = /^(?:(?<came>Joins)|Parts|Quits): (?<name>\S+)/;

const RENAME = /^(\S+) is now known as (\S+)$/;
const SERVER_TALK =
  /^(?:Now talking (?:in|on) |Topic (?:is|for) |Set by |Disconnected|Attempting to rejoin|Rejoined channel|Retrieving #|You are now known|\S+ (?:sets (?:channel )?mode|(?:has )?change[sd] (?:the )?topic|(?:gives|removes) (?:voice|channel)))/;

export function isAboutTheLog(line: string): boolean {
  return ABOUT_THE_LOG.test(line);
}

export function presenceIn(notice: string): { name: string; presence: NonNullable<Post["presence"]> } | undefined {
  if (notice.length > LONGEST_NOTICE) return undefined;
  const { name, came } = (SHORT_PRESENCE.exec(notice) ?? PRESENCE.exec(notice))?.groups ?? {};
  return name === undefined ? undefined : { name, presence: came ? "entered" : "left" };
}

export function renameIn(notice: string): { from: string; to: string } | undefined {
  const [, from, to] = RENAME.exec(notice) ?? [];
  return from && to ? { from, to } : undefined;
}

/** mIRC and HexChat mark these with the same star as an action. */
export function isServerTalk(notice: string): boolean {
  return SERVER_TALK.test(notice);
}
