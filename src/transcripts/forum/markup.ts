import {
  ancestors,
  type Element,
  findAll,
  findFirst,
  linesOf,
  matching,
  type ParentNode,
  parseHtml,
  walk,
} from "../html.ts";
import type { Page, ReadSettings, Selectors } from "../reader.ts";
import type { Draft, ThreadPage } from "./draft.ts";
import { GUESSED, guessBlocks, guessPosts } from "./guess.ts";
import { currentTime } from "./notices.ts";
import { type Parts, readPost } from "./parts.ts";
import { FURNITURE, SKINS, type Skin } from "./skins.ts";
import { isGaiaPage, pagesInText } from "./text.ts";

/** The pages in a saved file: by a board's skin, by the block that repeats, or else as the text that they show. */
export function pagesInMarkup(file: Page, { selectors = {} }: ReadSettings): ThreadPage[] {
  const root = parseHtml(file);
  const documents = findAll(root, "html");
  return (documents.length > 1 ? documents : [root]).flatMap((document) => readDocument(document, selectors));
}

function readDocument(root: ParentNode, house: Selectors): ThreadPage[] {
  const isFurniture = matching([FURNITURE, house.skip].filter(Boolean).join(", "));
  const shown = linesOf(root, (element) => (isFurniture(element) ? "" : undefined));
  const now = currentTime(shown);
  for (const skin of SKINS) {
    const drafts = readSkin(root, withHouse(skin, house));
    // A skin that keeps the board's bodies but not its names is better read by guessing.
    if (!drafts.some(({ author }) => author !== "")) continue;
    return [
      {
        format: `saved ${house.body ? "forum" : skin.board} page`,
        drafts,
        now,
        ...(skin.hidesEdits && { bare: true }),
      },
    ];
  }
  if (house.post === undefined && isGaiaPage(shown)) return pagesInText(shown, "saved");
  const parts = withHouse(GUESSED, house);
  const blocks = house.post === undefined ? guessBlocks(root, house.body) : findAll(root, house.post);
  const drafts = guessPosts(blocks, parts, house.body);
  return drafts.length > 0 ? [{ format: "saved forum page", drafts, now }] : pagesInText(shown, "saved");
}

function withHouse<Known extends Parts>(skin: Known, house: Selectors): Known {
  const first = (own: string | undefined, known: readonly string[]) => (own ? [own, ...known] : known);
  const both = (own: string | undefined, known: string | undefined) => [own, known].filter(Boolean).join(", ");
  return {
    ...skin,
    ...(house.post && { post: house.post }),
    ...(house.body && { body: house.body }),
    author: first(house.author, skin.author),
    date: first(house.date, skin.date),
    quote: both(house.quote, skin.quote),
    skip: both(house.skip, skin.skip),
  };
}

/** A tag that a player left open puts every later post inside this one, so each body goes to the nearest post. */
function readSkin(root: ParentNode, skin: Skin): Draft[] {
  const [isPost, isBody] = [matching(skin.post), matching(skin.body)];
  const bodies = new Map<Element, Element>();
  if (!findFirst(root, skin.body)) return [];
  walk(root, (element) => {
    const post = isBody(element) ? ancestors(element).find(isPost) : undefined;
    if (post && !bodies.has(post)) bodies.set(post, element);
    return true;
  });
  const parts = { ...skin, date: [...skin.date, ...GUESSED.date] };
  return [...bodies].map(([post, body]) => readPost(post, body, parts, (element) => bodies.has(element)));
}
