import { findDate } from "../dates/stamp.ts";
import {
  ancestors,
  type Element,
  findAll,
  findFirst,
  linesOf,
  matching,
  ownText,
  type ParentNode,
  walk,
} from "../html.ts";
import type { Draft } from "./draft.ts";
import { isDiceLine, isRoundLine } from "./footer.ts";
import { isNameLike } from "./panel.ts";
import { type Parts, readPost } from "./parts.ts";
import { FURNITURE, QUOTES } from "./skins.ts";

/** What skins tend to call the parts of a post. */
export const GUESSED: Parts = {
  board: "forum",
  author: [
    "[data-author]",
    "[class*=username i], [class*=user-name i], [class*=user_name i], .largetext",
    "[class*=name i]",
    "a[href*=profile], a[href*=member], a[href*=showuser], a[href*='/user']",
    "[class*=author i], [class*=poster i], .who, .user, .by",
    "h2, h3, h4, strong, b",
  ],
  date: ["time, [data-timestamp]", "[class*=date i], [class*=time i], [class*=posted i], .when"],
  edit: ".post_edit, .edited, .edit-notice, .modified",
  skip: "[class*=signature i], [class*=buttons i], [class*=controls i], nav",
};

const KNOWN_BODIES = ".post_body, .postcolor, .bbWrapper";
const NAMED_AUTHOR = "[data-author], [class*=name i], [class*=author i], [class*=poster i], .who, .user, .by";
const LONGEST_HEADER_LINE = 80;
const DEEPEST_IN_POST = 12;

/** The block that repeats: the children of the element around all the dice and footers, and those like them. */
export function guessBlocks(root: ParentNode, body = KNOWN_BODIES): Element[] {
  const bodies = marksIn(root, matching(body));
  const marks = bodies.length > 0 ? bodies : marksIn(root, holdsFight);
  const marked = new Set(marks.flatMap(ancestors));
  let best: Element[] = [];
  // With one fight post, the element around its dice is still inside the post.
  for (const parent of [...commonAncestors(marks), root].slice(0, DEEPEST_IN_POST)) {
    const children = findAll(parent, "*");
    const posts = children.filter((child) => marked.has(child));
    if (posts.length === 0 || !posts.every(hasHeader)) continue;
    const kinds = new Set(posts.map(kindOf));
    const blocks = children.filter((child) => kinds.has(kindOf(child)) && hasHeader(child));
    const nameless = best.some((block) => !findFirst(block, NAMED_AUTHOR));
    const gainsName =
      nameless && blocks.length === best.length && blocks.every((block) => findFirst(block, NAMED_AUTHOR));
    if (blocks.length > best.length || gainsName) best = blocks;
  }
  return best;
}

/** The posts in these blocks, or none unless each has a body and an author. */
export function guessPosts(blocks: readonly Element[], parts: Parts, bodySelector = KNOWN_BODIES): Draft[] {
  // A fight post shows where the body is. In a short reply, the longest text may be the signature.
  const model = blocks.find((block) => marksIn(block, holdsFight).length > 0);
  const shown = model && guessBody(model);
  const isLikeShown = (element: Element) => Boolean(shown?.attribs.class && kindOf(element) === kindOf(shown));
  const drafts: Draft[] = [];
  for (const block of blocks) {
    const known = findFirst(block, bodySelector);
    const body = known ?? marksIn(block, isLikeShown)[0] ?? guessBody(block);
    if (!body) return [];
    const draft = readPost(block, body, parts, () => false);
    const header = linesOf(block, (element) => (element === body ? "\n" : undefined));
    draft.author ||= header.find(({ text }) => isNameLike(text) && !datedLine(text))?.text ?? "";
    draft.date ??= header.map(({ text }) => datedLine(text)).find((date) => date !== undefined);
    if (draft.author === "") return [];
    drafts.push({ ...draft, signed: !known });
  }
  return drafts;
}

/** The part of a post that holds its dice and its longest text, but not its header. */
function guessBody(block: Element): Element | undefined {
  const texts = marksIn(block, (element) => ownText(element).trim() !== "", true);
  const [longest] = texts
    .map((element) => ({ element, length: ownText(element).trim().length }))
    .sort((a, b) => b.length - a.length);
  const fight = texts.filter(holdsFight);
  const isProse = longest && (fight.length === 0 || longest.length > LONGEST_HEADER_LINE);
  const chain = commonAncestors(isProse ? [longest.element, ...fight] : fight);
  const inside = chain.slice(0, Math.max(0, chain.indexOf(block)));
  const withHeader = inside.findIndex(hasHeader);
  const body = inside[(withHeader === -1 ? inside.length : withHeader) - 1];
  // A paragraph's neighbours are prose too, and only the page's text can tell them from the header.
  return body?.name === "p" && findFirst(block, "p + p") ? undefined : body;
}

/** The elements that pass a test, outside quotes and signatures. */
function marksIn(root: ParentNode, test: (element: Element) => boolean, nested = false): Element[] {
  const isLeftOut = matching(`${QUOTES}, ${FURNITURE}, ${GUESSED.skip}, script, style, head`);
  const found: Element[] = [];
  walk(root, (element) => {
    if (isLeftOut(element)) return false;
    const passes = test(element);
    if (passes) found.push(element);
    return nested || !passes;
  });
  return found;
}

function holdsFight(element: Element): boolean {
  const lines = ownText(element)
    .replace(/[^\S\n]+/g, " ")
    .split("\n");
  return lines.some((line) => isRoundLine(line.trim()) || isDiceLine(line.trim()) || line.trim() === "Rolling");
}

/** The elements around all of these, the nearest first. */
function commonAncestors(elements: readonly Element[]): Element[] {
  let common = elements[0] ? ancestors(elements[0]) : [];
  for (const element of elements) {
    const chain = new Set(ancestors(element));
    common = common.filter((ancestor) => chain.has(ancestor));
  }
  return common;
}

/** A date on a short line, or something named like an author. Bold text and profile links do not count: footers have them too. */
function hasHeader(block: Element): boolean {
  const isQuote = matching(QUOTES);
  if (findFirst(block, NAMED_AUTHOR, isQuote)) return true;
  const lines = linesOf(block, (element) => (isQuote(element) ? "" : undefined));
  return lines.some(({ text }) => datedLine(text) !== undefined);
}

function datedLine(text: string): string | undefined {
  const found = text.length <= LONGEST_HEADER_LINE ? findDate(text) : undefined;
  return found && /:|ago/.test(found.date) && !/joined|registered|edit|modified/i.test(found.before)
    ? found.date
    : undefined;
}

function kindOf({ name, attribs }: Element): string {
  return `${name}.${attribs.class?.trim().split(/[\s\d]/)[0] ?? ""}`;
}
