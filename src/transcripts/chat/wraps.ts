import { type Head, headAt, isSpeech } from "./heads.ts";
import { couldWrap, type Layout } from "./layout.ts";
import { presenceIn } from "./notices.ts";

/** The second half of a wrapped roll line, which reads like a speaker called "sided dice". */
const REST_OF_ROLL = /(?:^|sided )dic?e$/i;
const ENDS_IN_FACES = /dic?e:? [\d ]+$/;
const FINISHED = /(?:::|\)\)|[.!?*"”])$/;
const LOOK_AHEAD = 30;
/** So many unstamped lines in a row, all by known speakers, mean that time stamps were switched off. */
const UNSTAMPED_RUN = 3;

/** The message that a line may belong to. */
export interface Open {
  first: Head;
  last: Head;
  /** Its words so far, or the last of them. */
  text: string;
}

/** Whether a line is the rest of the open message, though it may look like the start of another. */
export function continues(text: string, head: Head, open: Open, layout: Layout): boolean {
  const bare = head.stamp === undefined;
  if (!bare && isSpeech(head)) return false;
  const mayWrap = couldWrap(text, open.last, head, layout);
  if (!bare) return mayWrap && head.style === "none" && open.first.stamp === undefined;
  if (head.style === "marked") return open.first.stamp !== undefined ? mayWrap : mayWrap && isUnclosed(open.text);
  if (head.style === "none") return isRest(text, head, open, mayWrap);
  if (open.first.stamp !== undefined) return !stampsHaveStopped(text, head, layout);
  if (head.style !== layout.style && head.style !== open.first.style) return mayWrap || !layout.speakers.has(head.name);
  if (head.style !== "named") return false;
  if (mayWrap) return namesNoSpeaker(head, open, layout);
  return head.gap === 0 ? layout.gap > 0 && !layout.speakers.has(head.name) : isRestOfRoll(head, open);
}

/** A line with no speaker is the rest of the message, unless it is a rule, a notice or set apart. */
function isRest(text: string, head: Head, open: Open, mayWrap: boolean): boolean {
  const line = text.slice(head.words, head.end);
  if (mayWrap && isUnclosed(open.text)) return true;
  if (presenceIn(line) && (!mayWrap || /^\p{Lu}\S* (?:\S+ )?has /u.test(line))) return false;
  if (mayWrap || /^[\d ]+$/.test(line)) return true;
  const apart = head.start > open.last.end + 1 || ENDS_IN_FACES.test(open.text.slice(-200));
  return !apart && /[\p{L}\p{N}]/u.test(line);
}

/** For a line that has a colon near its start, and stands where a wrap could have put it. */
function namesNoSpeaker(head: Head, open: Open, layout: Layout): boolean {
  if (isRestOfRoll(head, open)) return true;
  if (layout.wrapped && open.text === "") return true;
  if (head.gap === 2) return false;
  // A tab that was turned into spaces leaves only one after some names.
  const lacksGap = head.gap < layout.gap && head.words < head.end && (head.words - head.start) % 8 !== 0;
  if (layout.speakers.has(head.name)) return lacksGap && layout.wrapped;
  if (lacksGap || isUnclosed(open.text)) return true;
  if (!layout.wrapped) return false;
  const nameLike = /^\S*[\p{Lu}\d]/u.test(head.name) && !/ \p{Ll}/u.test(head.name);
  const tail = open.text.slice(-200);
  return !(nameLike && (FINISHED.test(tail) || ENDS_IN_FACES.test(tail) || (layout.openings.get(head.name) ?? 0) > 2));
}

function isRestOfRoll({ name }: Head, open: Open): boolean {
  return name.endsWith("e") && REST_OF_ROLL.test(name) && /sided/i.test(open.text.slice(-8) + name);
}

/** An `::action` or an `((aside` that has not ended. */
function isUnclosed(message: string): boolean {
  const recent = message.slice(-2000);
  return (recent.match(/:{2,}/g)?.length ?? 0) % 2 === 1 || recent.lastIndexOf("((") > recent.lastIndexOf("))");
}

function stampsHaveStopped(text: string, first: Head, { speakers, style }: Layout): boolean {
  let run = 0;
  for (let head = first, seen = 0; seen < LOOK_AHEAD && head.stamp === undefined; seen++) {
    if (head.style === style && speakers.has(head.name)) run++;
    if (run === 0 || run === UNSTAMPED_RUN || head.end >= text.length) break;
    head = headAt(text, head.end + 1);
  }
  return run === UNSTAMPED_RUN;
}

/** What stood where a line was broken: a space, or nothing. */
export function joint(before: string, { cutAnywhere }: Layout): string {
  return cutAnywhere || /[\p{L}\p{N}]-$/u.test(before.slice(-3)) ? "" : " ";
}
