import { MINUTE } from "../../../basics/calendar.ts";
import { sameName } from "../../../basics/names.ts";
import { excerpt } from "../../../basics/wording.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { SPACING_RULE } from "../turn.ts";
import type { Match, SinsReading } from "./match.ts";
import { guessOf } from "./opening.ts";
import { tidy, withoutSpeech } from "./text.ts";
import type { Turn } from "./turns.ts";

const LOCK_RULE = "A post may not be changed once the referee has judged it.";
const QUOTE_RULE = "During a match, observers may not quote a fighter or the referee.";
const CRIPPLING = /\b(?:decapitat|behead|vapou?ri[sz]|paraly[sz]|dismember)\w*|\b(?:chops?|cuts?|slices?) off\b/i;
const DISPUTING = /\bI (?:dispute|contest)\b|^[^\w\n]*dispute\b/im;

/** What was wrong in how the match was posted, up to the judgement of the last of these turns. */
export function checkConduct(match: Match, turns: readonly Turn[], ended: boolean, reading: SinsReading): void {
  const last = turns.at(-1);
  const closing = last?.after.find(({ author }) => author === match.referee) ?? last?.post;
  const during = ended && closing !== undefined ? match.body.slice(0, match.body.indexOf(closing) + 1) : match.body;
  checkEdits(match, turns, reading);
  if (reading.transcript.medium === "forum") checkSpacing(match, turns, reading);
  for (const post of during) {
    if (match.fighters.includes(post.author)) giveHints(post, reading);
    else if (post.author !== match.referee) checkQuotes(match, post, reading);
  }
}

/** Players roll first and edit the story in, so only an edit after the judgement is wrong. */
function checkEdits(match: Match, turns: readonly Turn[], reading: SinsReading): void {
  for (const fighter of match.d100s.length > 0 ? match.fighters : []) {
    const guess = guessOf(match, fighter);
    if (guess?.post.edited !== undefined) checkEdit(guess.post, match.d100s[0], "rolled the d100", reading);
  }
  for (const { post } of turns.filter((turn) => turn.post.edited !== undefined)) {
    const judgement = match.body.slice(match.body.indexOf(post)).find(({ author }) => author === match.referee);
    if (judgement !== undefined) checkEdit(post, judgement, "judged it", reading);
  }
}

function checkEdit(post: Post, lock: Post | undefined, locked: string, reading: SinsReading): void {
  const [editedAt, lockedAt] = [post.edited?.at, lock?.at];
  const about = { fighter: post.author, rule: LOCK_RULE, ...placeOf(post) };
  if (editedAt === undefined || lockedAt === undefined || editedAt === lockedAt) {
    const message = `${post.author}'s post was edited, and the times do not show whether the referee had ${locked} by then.`;
    reading.note({ code: "edit-time-unknown", message, ...about });
  } else if (editedAt > lockedAt) {
    reading.finding({
      code: "edited-post",
      message: `${post.author}'s post was edited after the referee ${locked}.`,
      ...about,
    });
  }
}

/** Boards print whole minutes, so only two posts in the same minute are surely too close. */
function checkSpacing(match: Match, turns: readonly Turn[], reading: SinsReading): void {
  const posts = turns.flatMap(({ post, after }) => [
    post,
    ...after.filter(({ author }) => author === match.referee).slice(0, 1),
  ]);
  const hasty = posts.filter(({ at }, index) => {
    const before = posts[index - 1]?.at;
    return at !== undefined && before !== undefined && at >= before && at - before < MINUTE;
  });
  if (hasty.length > 2 && hasty.length * 2 > posts.length) {
    const message = "Most posts show the same time as the one before, so their spacing was not checked.";
    reading.note({ code: "not-checked", message });
    return;
  }
  for (const post of hasty) {
    const message = `${post.author} posted less than a minute after the post before.`;
    const fighter = post.author === match.referee ? undefined : post.author;
    reading.finding({ code: "early-post", message, fighter, rule: SPACING_RULE, ...placeOf(post) });
  }
}

function checkQuotes({ fighters, referee }: Match, post: Post, reading: SinsReading): void {
  const isQuoted = (name: string): boolean => post.quotes?.some(({ author = "" }) => sameName(author, name)) ?? false;
  const quoted = [...fighters, ...(referee === undefined ? [] : [referee])].find(isQuoted);
  if (quoted === undefined || post.author === "") return;
  const message = `${post.author}, an observer, quoted ${quoted} during the match.`;
  reading.finding({ code: "observer-quote", message, rule: QUOTE_RULE, ...placeOf(post) });
}

/** Staff judge prose. These only point at it. */
function giveHints(post: Post, reading: SinsReading): void {
  const text = withoutSpeech(tidy(post.text));
  const about = { fighter: post.author, ...placeOf(post) };
  const [word] = CRIPPLING.exec(text) ?? [];
  if (word !== undefined) {
    const message = `${post.author} wrote "${excerpt(word)}": staff may want to look for a crippling attack or a deathblow.`;
    reading.note({ code: "hint", message, ...about });
  }
  if (DISPUTING.test(text))
    reading.note({ code: "dispute", message: `${post.author} disputed a judgement.`, ...about });
}
