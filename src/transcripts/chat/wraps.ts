import { type Head, headAt } from "./heads.ts";
import { couldWrap, type Layout } from "./layout.ts";
import { presenceIn } from "./notices.ts";

/** The second half of a wrapped roll line, which reads like a speaker called "sided dice". */
const REST_OF_ROLL = /(?:^|sided )dic?e$/i;
const ENDS_IN_FACES = /dic?e:? [\d ]+$/;
const CLOSED = /(?:::|\)\))$/;
const FINISHED = /[.!?*"”]$/;
const OPENS = /^(?:::|\(\(|\/\/roll)/;
/** The end of a score line's first half: `Ash: 12`. */
const SCORED = /\w: ?[\d/]+,?$/;
/** Words that a player puts a colon after. */
const HEADING = /^(?:scores?|totals?|terms|rules|round ?\d*|winner|target|health|hp|dice|damage|note|ooc|ps)$/i;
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
  if (head.stamp !== undefined) return isTimeInTalk(text, head, open, layout);
  // Most lines of most logs end here.
  if (head.gap === 2 && head.style === layout.style && !open.first.stamp && !layout.wrapped) return false;
  const mayWrap = couldWrap(text, open.last, head, layout);
  if (head.style === "marked") return open.first.stamp !== undefined ? mayWrap : mayWrap && isUnclosed(open.text);
  if (head.style === "none") return isRest(text, head, open, mayWrap);
  if (open.first.style === "none" && !isRestOfRoll(head, open)) return false;
  if (open.first.stamp !== undefined) return !stampsHaveStopped(text, head, layout);
  if (head.style !== layout.style && head.style !== open.first.style) return mayWrap || !layout.speakers.has(head.name);
  if (head.style !== "named") return false;
  return mayWrap ? isWordOfTalk(text, head, open, layout) : isStrayColon(head, open, layout);
}

/** Far from any wrap, only a missing space or half a roll line shows that a colon ends no name. */
function isStrayColon(head: Head, open: Open, layout: Layout): boolean {
  return head.gap === 0 ? layout.gap > 0 && !layout.speakers.has(head.name) : isRestOfRoll(head, open);
}

/** A name that is once taken for a speaker's is known from then on. */
function isWordOfTalk(text: string, head: Head, open: Open, layout: Layout): boolean {
  const isWord = namesNoSpeaker(text, head, open, layout);
  if (!isWord) layout.speakers.add(head.name);
  return isWord;
}

/** A wrap may fall just before the time in "back at 10:30". */
function isTimeInTalk(text: string, head: Head, open: Open, layout: Layout): boolean {
  if (head.style !== "none" && (head.style !== "named" || (open.first.stamp && layout.style === "named"))) return false;
  const unbracketed = /\d/.test(text.charAt(head.start));
  return unbracketed && !layout.speakers.has(head.name) && couldWrap(text, open.last, head, layout);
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
function namesNoSpeaker(text: string, head: Head, open: Open, layout: Layout): boolean {
  if (isRestOfRoll(head, open)) return true;
  if (layout.wrapped && (open.text === "" || (text[head.start] === " " && text[open.first.start] !== " "))) return true;
  if (head.gap === 2) return false;
  // A tab that was turned into spaces leaves only one after some names.
  const lacksGap = head.gap < layout.gap && head.words < head.end && (head.words - head.start) % 8 !== 0;
  const known = layout.speakers.has(head.name);
  if (!layout.wrapped) return !known && (lacksGap || isUnclosed(open.text));
  const [before, after] = [open.text.slice(-200), text.slice(head.words, head.words + 600)];
  if (lacksGap || (SCORED.test(before) && /^\d/.test(after) && !ENDS_IN_FACES.test(before))) return true;
  if (isUnclosed(open.text)) return !known || closesNext(after);
  return !known && !isNewcomer(head.name, before, after, layout);
}

/** Whether the next `::` or `))` ends an action or an aside, rather than starts one. */
function closesNext(after: string): boolean {
  const mark = /::+|\(\(|\)\)/.exec(after);
  if (!mark || mark[0] === "((" || mark.index === 0) return false;
  return /\S/.test(after.charAt(mark.index - 1)) && !/[\p{L}\p{N}]/u.test(after.charAt(mark.index + mark[0].length));
}

/** Whether a name that has opened no line for certain is a speaker's, and not a word of the sentence before. */
function isNewcomer(name: string, before: string, after: string, { openings }: Layout): boolean {
  if (OPENS.test(after) || ENDS_IN_FACES.test(before)) return true;
  if (HEADING.test(name)) return false;
  const capitalised = /^\S*[\p{Lu}\d]/u.test(name) && !/ \p{Ll}/u.test(name);
  if (!name.includes(" ")) return capitalised || CLOSED.test(before) || (openings.get(name) ?? 0) > 5;
  return capitalised && (FINISHED.test(before) || CLOSED.test(before) || (openings.get(name) ?? 0) > 1);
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
