import { refuse } from "../../basics/refusal.ts";
import { excerpt } from "../../basics/wording.ts";
import { datePosts } from "../dates.ts";
import { type Line, looksLikeHtml } from "../html.ts";
import { type Post, placeOf, type Roll, type Transcript, type Unchecked } from "../post.ts";
import type { Page, ReadSettings } from "../reader.ts";
import { type FoundRoll, findRolls } from "../rolls/find.ts";
import { withBotsRolls } from "./discobot.ts";
import type { Placed, ThreadPage } from "./draft.ts";
import { pagesInMarkup } from "./markup.ts";
import { byNumber, byTime, noteGaps, withoutRepeats } from "./order.ts";
import { separateQuotes } from "./quotes.ts";
import { dropSignatures, dropUnderFooters } from "./signatures.ts";
import { pagesInText, textLines } from "./text.ts";

interface Entry {
  draft: Placed;
  post: Post;
}

/** One thread from its pages, saved or pasted, in any order. */
export function readThread(files: readonly Page[], settings: ReadSettings): Transcript {
  const pages = files.flatMap((file) => pagesIn(file, settings));
  const notes: Transcript["notes"] = [];
  const drafts = withoutRepeats(pages, notes);
  const numbered = byNumber(drafts);
  const given = (numbered ?? drafts).map((draft): Entry => ({ draft, post: startPost(draft) }));
  const dayFirst = datePosts(
    given.map(({ draft, post }, index) => ({
      post,
      date: draft.date,
      edited: draft.edited?.date,
      now: draft.page.now,
      apart: !numbered && draft.page !== given[index - 1]?.draft.page,
    })),
    settings.timezone,
  );
  const ordered = numbered ? given : byTime(given);
  for (const [index, { draft, post }] of ordered.entries()) {
    draft.number ??= index + 1;
    post.post = draft.number;
  }
  if (numbered)
    noteGaps(
      ordered.map(({ post }) => post),
      notes,
    );
  const entries = withBotsRolls(ordered);
  const posts = entries.map(({ post }) => post);

  const unchecked = readBodies(entries, settings, notes);
  if (pages.some(({ bare }) => bare)) unchecked.push("edits");
  if (posts.every(({ at }) => at === undefined)) unchecked.push("times");
  refuseUnrolled(posts);
  const format = [...new Set(pages.map((page) => page.format))].join(" and ");
  const transcript: Transcript = { format, medium: "forum", posts, unchecked, notes };
  if (dayFirst) {
    const shown = posts.find(({ line, file }) => line === dayFirst.place.line && file === dayFirst.place.file);
    transcript.dayFirst = { ...dayFirst, place: shown ? placeOf(shown) : dayFirst.place };
  }
  return transcript;
}

function pagesIn(file: Page, settings: ReadSettings): ThreadPage[] {
  const pages = looksLikeHtml(file.text) ? pagesInMarkup(file, settings) : pagesInText(textLines(file.text), "pasted");
  for (const [first, second] of pages.map(({ drafts }) => drafts)) {
    // Some boards number every post but the opening one.
    if (first && second?.number) first.number ??= second.number - 1;
  }
  if (pages.some(({ drafts }) => drafts.length > 0)) return pages.map((page) => ({ ...page, file: file.file }));
  return refuse(
    "no-posts",
    `No posts were found in ${file.file ?? "this page"}; paste the thread's text instead, or give the skin's selectors in your house rules.`,
  );
}

function startPost({ line, page, author, edited }: Placed): Post {
  const post: Post = { line, author, text: "", rolls: [] };
  if (page.file !== undefined) post.file = page.file;
  if (edited) post.edited = edited.by === undefined ? {} : { by: edited.by };
  return post;
}

/** Gives each post its own words and its dice, and says what could not be checked. */
function readBodies(entries: readonly Entry[], settings: ReadSettings, notes: Transcript["notes"]): Unchecked[] {
  const drafts = entries.map(({ draft }) => draft);
  const unsigned = dropSignatures(drafts, settings);
  const guessed = new Set(separateQuotes(drafts));
  const cut = new Set(dropUnderFooters(unsigned));
  // Only a page that shows some of the board's own rolls can show that another is not one.
  const telling = new Set(drafts.filter(({ printed }) => printed?.size).map(({ page }) => page.format));
  for (const { draft, post } of entries) {
    readDice(draft, post, telling.has(draft.page.format), settings);
    if (guessed.has(draft)) {
      const message = `${post.author || "This post"} quotes words that are not in what was given, so the end of the quote was judged from the post's layout.`;
      notes.push({ ...placeOf(post), code: "unmatched-quote", message });
    }
    if (cut.has(draft)) {
      const message = "The lines under this post's fight footer were taken for a signature.";
      notes.push({ ...placeOf(post), code: "assumed-signature", message });
    }
  }
  const unchecked: Unchecked[] = drafts.every(({ page }) => telling.has(page.format)) ? [] : ["typed-rolls"];
  return guessed.size > 0 ? [...unchecked, "quotes"] : unchecked;
}

function readDice(draft: Placed, post: Post, showsTyped: boolean, settings: ReadSettings): void {
  const { lines, printed, quotes = [] } = draft;
  // A saved page may be all on one line, so rolls are traced by position and get their lines afterwards.
  const found = findRolls(
    lines.map(({ text }, line) => ({ text, line })),
    settings,
  );
  const lineOf = (index: number) => lines[index]?.line ?? draft.line;
  const isTyped = ({ line }: Roll) => showsTyped && !printed?.has(lines[line] as Line);
  const placed = (roll: FoundRoll) => plain({ ...roll, line: lineOf(roll.line) });

  post.text = found.text;
  post.rolls = found.rolls.filter((roll) => !isTyped(roll)).map(placed);
  if (post.rolls.length < found.rolls.length) post.forged = found.rolls.filter(isTyped).map(placed);
  if (found.unread.length > 0) post.unread = found.unread.map((roll) => ({ ...roll, line: lineOf(roll.line) }));
  if (quotes.length === 0) return;
  post.quotes = quotes.map(({ author, lines: quoted }) => {
    const rolls = findRolls(quoted, settings).rolls.map(plain);
    return author === undefined ? { rolls } : { author, rolls };
  });
}

function plain({ roller: _roller, bot: _bot, ...roll }: FoundRoll): Roll {
  return roll;
}

function refuseUnrolled(posts: readonly Post[]): void {
  if (posts.some(({ rolls, forged }) => rolls.length > 0 || forged)) return;
  for (const post of posts) {
    const code = post.unread?.find(({ cause }) => cause === "unrolled");
    if (!code) continue;
    refuse(
      "unrolled-dice",
      `This copy shows ${excerpt(code.text)} with no numbers, as print and archive views do; save the normal thread page instead.`,
      placeOf(post, code.line),
    );
  }
}
