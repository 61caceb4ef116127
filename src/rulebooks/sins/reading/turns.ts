import type { Post } from "../../../transcripts/post.ts";
import { facesOf, type Match, rollsTurn } from "./match.ts";

/** One fighter's d10s, and what was posted around them. */
export interface Turn {
  /** Empty when the transcript does not show who rolled. */
  by: string;
  post: Post;
  faces: number[];
  /** The words that came with the dice. */
  text: string;
  /** The posts since the turn before, and up to the next. */
  before: Post[];
  after: Post[];
}

function textOf({ text, rolls }: Post): string {
  const labels = rolls.flatMap(({ label }) => (label === undefined || text.includes(label) ? [] : label));
  return [text, ...labels].join("\n").trim();
}

/** Dice that a fighter rolled one at a time are one turn, up to `actions` of them. */
export function turnsOf(match: Match, actions: number): Turn[] {
  const turns: Turn[] = [];
  let since: Post[] = match.d100s.length > 0 ? [] : match.leadIn.filter((post) => post.rolls.length === 0);
  for (const post of match.body) {
    if (!rollsTurn(post)) {
      since.push(post);
      continue;
    }
    const last = turns.at(-1);
    const faces = facesOf(post);
    const judged = since.some(({ author }) => author === match.referee);
    if (
      last?.by === post.author &&
      !judged &&
      last.faces.length + faces.length <= actions &&
      !isSurprise(match, turns, actions)
    ) {
      const between = since.splice(0).filter(({ author }) => author === post.author);
      last.text = [last.text, ...between.map(textOf), textOf(post)].join("\n").trim();
      last.faces.push(...faces);
      continue;
    }
    const after: Post[] = [];
    turns.push({ by: post.author, post, faces, text: textOf(post), before: since, after });
    since = after;
  }
  return turns;
}

/** Whether the only turn so far is a lone die that comes before a whole turn of the same fighter's. */
function isSurprise(match: Match, turns: readonly Turn[], actions: number): boolean {
  return turns.length === 1 && turns[0]?.faces.length === 1 && diceInARow(match)[0] === actions + 1;
}

/** How many dice each fighter rolled before the other rolled any. */
export function diceInARow({ body }: Match): number[] {
  const counts: number[] = [];
  let roller: string | undefined;
  for (const post of body.filter(rollsTurn)) {
    const sofar = post.author === roller && roller !== "" ? (counts.pop() ?? 0) : 0;
    counts.push(sofar + facesOf(post).length);
    roller = post.author;
  }
  return counts;
}
