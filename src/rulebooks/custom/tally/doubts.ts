import { refuse } from "../../../basics/refusal.ts";
import { excerpt } from "../../../basics/wording.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf, type Roll, type UnreadRoll } from "../../../transcripts/post.ts";
import type { Manual } from "./manual.ts";
import { goesByOrder, type Move } from "./moves.ts";
import type { Run } from "./runs.ts";

// Doubts about the dice themselves, rather than about what was done with them.

type Asker = Pick<Reading, "choose">;

/** A roll with more faces than these is too much to ask for one by one. */
const MOST_ASKED = { dice: 4, sides: 100 };

/** The posts, with a roller and faces for each roll that the bot made and the transcript does not show in full. */
export function withAllDice(posts: readonly Post[], fighters: readonly string[], reader: Asker): readonly Post[] {
  let speaker = "";
  const mended = posts.map((post) => {
    if (fighters.includes(post.author)) speaker = post.author;
    const unreadable = post.unread?.filter(({ cause }) => cause === "unreadable") ?? [];
    const nobodys = post.author === "" && post.rolls.length + unreadable.length > 0;
    if (!nobodys && unreadable.length === 0) return post;
    const likeliest = fighters.toSorted((a, b) => Number(b === speaker) - Number(a === speaker));
    const doubt = {
      topic: "roller",
      place: placeOf(post),
      ask: "Who rolled this?",
      choices: [...likeliest, "someone else"],
    };
    const author = nobodys ? reader.choose(doubt) : post.author;
    if (!fighters.includes(author)) return post;
    const asked = unreadable.flatMap((unread) => askFaces(unread, { ...post, author }, reader));
    return { ...post, author, rolls: [...post.rolls, ...asked].sort((a, b) => a.offset - b.offset || a.line - b.line) };
  });
  return mended.every((post, at) => post === posts[at]) ? posts : mended;
}

function askFaces({ line, offset, asked, label, text }: UnreadRoll, post: Post, reader: Asker): Roll[] {
  const place = placeOf(post, line);
  const cause = `The dice bot's answer to ${post.author} cannot be read.`;
  if (asked === undefined || asked.count > MOST_ASKED.dice || asked.sides > MOST_ASKED.sides) {
    const ask = `${cause} Can the fight be ruled without it?`;
    if (reader.choose({ topic: "unread", place, ask, choices: ["yes", "no"] }) === "yes") return [];
    const remedy = "write it as the bot prints plain dice, or describe the bot's line under transcripts › rollPatterns";
    return refuse("unreadable-roll", `"${excerpt(text)}" cannot be read; ${remedy}.`, place);
  }
  const { count, sides, modifier } = asked;
  const choices = Array.from({ length: sides }, (_, at) => String(at + 1));
  const faces = Array.from({ length: count }, (_, at) => {
    const ask = `${cause} Which face did ${count > 1 ? `die ${at + 1}` : `the d${sides}`} show, before any bonus?`;
    return Number(reader.choose({ topic: at === 0 ? "face" : `face${at + 1}`, place, ask, choices }));
  });
  return [{ line, offset, sides, faces, modifier, ...(label && { label }) }];
}

/** Some bots print a roll's dice by size. It is true if that mattered to this step, and so was asked about. */
export function doubtSortedDice(move: Move, from: unknown, manual: Manual, reader: Asker): boolean {
  const sorted = move.throws.find(({ roll }) => roll.sorted && roll.faces.length > 1);
  if (!manual.picks || sorted === undefined || !goesByOrder(manual, from, move)) return false;
  const place = placeOf(sorted.post, sorted.roll.line);
  const ask = "This bot prints dice by size, but the rules go by their order. Do they count as they are printed?";
  if (reader.choose({ topic: "order", place, ask, choices: ["yes", "no"] }) === "no")
    refuse("sorted-dice", "The order of these dice is lost; with this bot, roll them one at a time.", place);
  return true;
}

/** A reveal has taken this run's dice for its author's `last` move, which had none. They may be for the move that it marks. */
export function doubtBorrowedDice(
  { by, cues, throws }: Run,
  last: string | undefined,
  manual: Manual,
  reader: Asker,
): void {
  const marked = cues.filter(({ noun, steps }) => !noun && manual.signs.get(steps[0] as string)?.kind === "action");
  const [thrown] = throws;
  if (thrown === undefined || marked.length === 0 || marked.some(({ steps }) => steps.includes(last ?? ""))) return;
  const place = placeOf(thrown.post, thrown.roll.line);
  const ask = `${by}'s move before this one has no roll. Is this roll for that move?`;
  if (reader.choose({ topic: "borrowed", place, ask, choices: ["yes", "no"] }) === "no")
    refuse("missing-roll", `${by}'s move before this one has no roll; include the post with it.`, place);
}
