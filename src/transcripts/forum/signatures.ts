import { foldName } from "../../basics/names.ts";
import type { Line } from "../html.ts";
import type { ReadSettings } from "../reader.ts";
import { findRolls } from "../rolls/find.ts";
import { type Draft, textAt, wordsOf } from "./draft.ts";
import { findFooters, isDiceLine } from "./footer.ts";

/** Real dice come out the same in every post less often than this. */
const TOO_LUCKY = 1e-4;
/** A line that a player may well end every post with: a stat, a command, an aside or an action. */
const PLAY =
  /^[^ ]{1,20}(?: [^ ]{1,20})?:|^[[(!/]|\b(?:attack|defen[cds]|dodg|counter|heal|cast|spell|strik|flee|hp\b)/i;
/** An aside under the footer is the player's, and may matter to the fight. */
const ASIDE = /^\W{0,3}(?:ooc|edit)\b|^\(\(|\b(?:forfeit|escap|stands? down|waiv|extension|wound|fatigue)/i;

/**
 * Pasted text does not mark a signature, but it is the same under each of an author's posts.
 * Returns the posts of the authors who posted too seldom to show one.
 */
export function dropSignatures<Post extends Draft>(drafts: readonly Post[], settings: ReadSettings): Post[] {
  const byAuthor = new Map<string, Post[]>();
  for (const draft of drafts.filter(({ signed }) => signed)) {
    const posts = byAuthor.get(foldName(draft.author)) ?? [];
    posts.push(draft);
    byAuthor.set(foldName(draft.author), posts);
  }
  return [...byAuthor.values()].flatMap((posts) => {
    const signature = underFooters(posts) ?? underAll(posts, settings);
    for (const post of posts) {
      if (sharedEnd([post.lines, signature]).length < signature.length) continue;
      post.lines = post.lines.slice(0, post.lines.length - signature.length);
    }
    return posts.length === 1 ? posts : [];
  });
}

/** A fight post ends with its footer, so what is left under a lone one is most likely a signature. */
export function dropUnderFooters<Post extends Draft>(drafts: readonly Post[]): Post[] {
  return drafts.filter((draft) => {
    const footer = findFooters(draft.lines).at(-1);
    if (!footer) return false;
    const [above, under] = [draft.lines.slice(0, footer.start), draft.lines.slice(footer.end)];
    if (under.length === 0 || wordsOf(under).length > wordsOf(above).length) return false;
    if (under.some(({ text }) => ASIDE.test(text))) return false;
    draft.lines = draft.lines.slice(0, footer.end);
    return true;
  });
}

/** What most of an author's fight posts have under the footer. */
function underFooters(posts: readonly Draft[]): Line[] | undefined {
  const footed = posts.flatMap(({ lines }) => {
    const footer = findFooters(lines).at(-1);
    return footer ? [{ lines, footer }] : [];
  });
  const [first] = footed;
  if (!first) return undefined;
  // A post that opens with its footer has its story underneath.
  const tails = footed.map(({ lines, footer }) => (footer.start > 0 ? lines.slice(footer.end) : []));
  const signed = tails.filter((tail) => tail.length > 0);
  const witnesses = footed.length === 1 ? [...signed, ...posts.map(({ lines }) => lines)] : signed;
  if (posts.length < 2 || witnesses.length < 2 || signed.length * 2 < footed.length) return [];
  const shared = sharedEnd(witnesses);
  // "Wounded: no" under the dice is the footer going on.
  const start = shared.findIndex(({ text }) => !(ASIDE.test(text) && PLAY.test(text)));
  return start === -1 ? [] : shared.slice(start);
}

/** Without footers, a shared ending could be the same move made again. It is a signature only where it cannot be. */
function underAll(posts: readonly Draft[], settings: ReadSettings): Line[] {
  const bodies = posts.map(({ lines, printed }) => lines.filter((line) => !printed?.has(line)));
  const shared = posts.length < 2 ? [] : sharedEnd(bodies);
  const hasStory = (lines: Line[]) => lines.slice(0, -shared.length).some(({ text }) => !isDiceLine(text));
  if (!bodies.every(hasStory)) return [];
  const { rolls } = findRolls(shared, settings);
  if (rolls.length > 0) {
    const chance = rolls.reduce((product, { sides, faces }) => product * sides ** -faces.length, 1);
    return chance ** (posts.length - 1) < TOO_LUCKY ? shared : [];
  }
  const lastPlay = shared.findLastIndex(({ text }) => PLAY.test(text) || isDiceLine(text) || !/\p{L}/u.test(text));
  return posts.length < 3 ? [] : shared.slice(lastPlay + 1);
}

function sharedEnd([first = [], ...others]: readonly Line[][]): Line[] {
  let length = 0;
  const isShared = (lines: Line[]) =>
    textAt(lines, lines.length - length - 1) === textAt(first, first.length - length - 1);
  while (length < first.length && others.every(isShared)) length++;
  return first.slice(first.length - length);
}
