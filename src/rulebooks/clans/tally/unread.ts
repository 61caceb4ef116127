import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { ClansReading } from "./fighters.ts";
import { counts, hasDice, placeOfThrow, type Throw } from "./throws.ts";
import { type Player, type Turn, turnsIn } from "./turns.ts";

/** Asks who made each roll that the transcript shows no roller for. */
export function withRollers(posts: readonly Post[], players: readonly Player[], reading: ClansReading): Turn[] {
  const choices = players.map(({ author }) => author);
  let speaker = "";
  const rollers = new Map<Post, string>();
  for (const post of posts) {
    if (choices.includes(post.author)) speaker = post.author;
    if (post.author !== "" || !hasDice(post)) continue;
    const likeliest = choices.toSorted((a, b) => Number(b === speaker) - Number(a === speaker));
    rollers.set(
      post,
      reading.choose({ topic: "roller", place: placeOf(post), ask: "Who rolled this?", choices: likeliest }),
    );
  }
  return turnsIn(posts, players, (post) => rollers.get(post) ?? post.author);
}

const NOT_ROLLED = "not rolled";

/** Asks for the faces of each roll whose answer from the bot is missing, or cannot be read. */
export function withFaces(turn: Turn, reading: ClansReading): Turn {
  const { author, lead, follow } = turn;
  if (![lead, ...follow].some((thrown) => thrown?.kind === "unreadable" || thrown?.kind === "unrolled")) return turn;
  const rolledAfterAll = follow.some(counts);
  return {
    ...turn,
    lead: lead && askFaces({ ...lead, sides: lead.sides ?? 20 }, author, reading),
    follow: follow.map((thrown) => (rolledAfterAll && !counts(thrown) ? thrown : askFaces(thrown, author, reading))),
  };
}

function askFaces(thrown: Throw, author: string, reading: ClansReading): Throw {
  if (thrown.kind === "rolled" || thrown.kind === "typed") return thrown;
  const place = placeOfThrow(thrown);
  const unanswered = thrown.kind === "unrolled";
  const cause = `The dice bot's answer to ${author} ${unanswered ? "is missing" : "cannot be read"}.`;
  if (unanswered)
    reading.finding({ code: "missing-roll", message: cause, fighter: reading.sheet(author)?.name ?? author, ...place });
  if (unanswered && thrown.sides === undefined) return thrown;
  const which = {
    topic: "die",
    place,
    ask: `${cause} How many sides had the die?`,
    choices: ["8", "6", "10", "12", "20"],
  };
  const sides = thrown.sides ?? Number(reading.choose(which));
  const numbers = Array.from({ length: Math.min(sides, 100) }, (_, index) => `${index + 1}`);
  const faces: number[] = [];
  for (let die = 1; die <= Math.min(thrown.count, 3); die++) {
    const ask = `${cause} Which face did ${thrown.count > 1 ? `die ${die}` : `the d${sides}`} show, before any modifier?`;
    const doubt = { topic: die === 1 ? "face" : `face${die}`, place, ask, choices: numbers };
    const assuming = `${author}'s unanswered roll was taken as not rolled.`;
    const face = reading.choose(
      unanswered && die === 1 ? { ...doubt, choices: [NOT_ROLLED, ...numbers], assuming } : doubt,
    );
    if (face === NOT_ROLLED) return thrown;
    faces.push(Number(face));
  }
  return { ...thrown, kind: "rolled", sides, faces };
}
