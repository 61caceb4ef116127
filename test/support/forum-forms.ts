import { pastedBoards } from "./forum/pasted.ts";
import { type Board, numbered } from "./forum/printing.ts";
import { savedBoards } from "./forum/saved.ts";
import type { Form } from "./said.ts";

const POSTS_A_PAGE = 4;

function formOf({ id, shows, page }: Board): Form {
  const all = { times: true, edits: true, typedRolls: false, quotes: true, labels: true, modifiers: true };
  return { id, medium: "forum", shows: { ...all, faceOrder: true, ...shows }, write: (said) => [page(numbered(said))] };
}

/** Short pages, the last one first and the first one twice. */
function severalPages(board: Board): Form {
  return {
    ...formOf(board),
    id: `${board.id}-pages`,
    write(said) {
      const posts = numbered(said);
      const pages = [];
      for (let first = 0; first < posts.length; first += POSTS_A_PAGE) {
        pages.push(board.page(posts.slice(first, first + POSTS_A_PAGE)));
      }
      return [...pages.toReversed(), ...pages.slice(0, 1)];
    },
  };
}

const boards = [...savedBoards, ...pastedBoards];

export const forumForms: Form[] = [
  ...boards.map(formOf),
  ...boards.filter(({ id }) => id === "mybb-saved" || id === "mybb-pasted").map(severalPages),
];
