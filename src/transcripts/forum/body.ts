import type { Line } from "../html.ts";
import { type Draft, textAt } from "./draft.ts";
import { isDiceLine, isRoundLine } from "./footer.ts";
import { takeEdit } from "./notices.ts";

const BUTTON_WORDS =
  /find|reply|quote|report|website|www|e-?mail(?: poster)?|pm|edit|delete|warn|rate|like|thanks?|share|multi-?quote|(?:back to )?top|logged|to moderator|post|[ +^|•·]/gi;
/** A row of buttons has one of these. "Quote" or "Edit" alone may be part of a post. */
const SURE_BUTTON = /Find|Reply|Report|Top|Logged|PM/;
/** How each board starts what comes under a page's last post, or above the first post of the next page. */
const PAGE_FOOT =
  /^(?:« ?(?:Next Oldest|previous)|Pages?(?: \(\d+\))?: ?(?:«|\[?\d)|Page \d+ of \d|(?:Possibly Related|Similar) Threads|View a Printable Version|Forum Jump:|Users browsing this|Current time: \S+, \d|Powered by \S*(?:BB|SMF|Invision)|Display posts from|\d+ posts? •? ?Page|Return to [“"]|You must log in or register|\d+ User\(s\) are reading|Quick Reply$|Welcome to Gaia!|Goto Page:|Post Reply$|New Reply$)/i;
/** What boards print right above a signature. */
const SIGNATURE_RULE = /^(?:_{17,18}|-{20})$/;
/** What is left of the next post's heading, or of this one's reactions. */
const LEFTOVER = /^(?:Re: .*|Reactions: .*|(?:De)?select Post|Link to Post|.{1,80} likes this\.?)$/;
const LONGEST_LINE = 80;
const TALLEST_PANEL = 12;

export function isPageFoot(text: string): boolean {
  return PAGE_FOOT.test(text);
}

export function isButtons(text: string): boolean {
  return text.length <= LONGEST_LINE && /^[A-Z+^]/.test(text) && text.replace(BUTTON_WORDS, "") === "";
}

export function isSureButtons(text: string): boolean {
  return isButtons(text) && SURE_BUTTON.test(text);
}

/** A pasted post's own lines, out of all that stands between its header and the next post's panel. */
export function bodyOf(between: Line[], author: string): Pick<Draft, "lines" | "edited" | "signed"> {
  // Words that come before the dice are the story's, however much they look like a button.
  const lastDice = between.findLastIndex(({ text }) => isDiceLine(text));
  const onPage = upTo(
    between,
    between.findIndex(({ text }, index) => index > lastDice && isPageFoot(text)),
  );
  const aboveButtons = upTo(
    onPage,
    onPage.findIndex(({ text }, index) =>
      text.endsWith("Logged") ? isButtons(text) : index > lastDice && isSureButtons(text),
    ),
  );
  const { before, edit, after } = takeEdit(withoutOwnPanel(aboveButtons, author));
  // A notice under the post stands above its signature. One at the top has the whole post after it.
  const own = before.length > 0 ? before : after;
  const rule = own.findLastIndex(({ text }) => SIGNATURE_RULE.test(text));
  // Players draw such rules too, above their dice.
  const ruled = rule > 0 && !own.slice(rule).some(({ text }) => isRoundLine(text) || isDiceLine(text));
  const lines = (ruled ? own.slice(0, rule) : own).filter(({ text }) => !/^\[Image: .*\]$|^User Image\b/.test(text));
  while (lines.length > 0 && isLeftover(textAt(lines, lines.length - 1))) lines.pop();
  return { lines, edited: edit, signed: true };
}

function upTo(lines: Line[], end: number): Line[] {
  return end === -1 ? lines : lines.slice(0, end);
}

function isLeftover(text: string): boolean {
  return isButtons(text) || (text.length <= LONGEST_LINE * 2 && LEFTOVER.test(text));
}

/** Older phpBB puts the author's profile under the post. */
function withoutOwnPanel(lines: Line[], author: string): Line[] {
  const from = Math.max(0, lines.length - TALLEST_PANEL);
  const tail = lines.slice(from);
  const name = tail.findLastIndex(({ text }) => text === author);
  return name !== -1 && tail.slice(name).some(({ text }) => /^Posts: \d/.test(text))
    ? lines.slice(0, from + name)
    : lines;
}
