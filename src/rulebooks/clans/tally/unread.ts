import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { ClansReading } from "./fighters.ts";
import { hasDice, placeOfThrow, type Throw } from "./throws.ts";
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

/** Asks for the faces of each roll whose answer from the bot could not be read. */
export function withFaces(turn: Turn, reading: ClansReading): Turn {
  if (turn.lead?.kind !== "unreadable" && !turn.follow.some(({ kind }) => kind === "unreadable")) return turn;
  const read = (thrown: Throw, usual: number | undefined): Throw => {
    if (thrown.kind !== "unreadable") return thrown;
    const place = placeOfThrow(thrown);
    const which = `The dice bot's answer to ${turn.author} cannot be read. Which die was rolled?`;
    const sides =
      thrown.sides ??
      usual ??
      Number(reading.choose({ topic: "die", place, ask: which, choices: ["8", "6", "10", "12", "20"] }));
    const choices = Array.from({ length: Math.min(sides, 100) }, (_, index) => `${index + 1}`);
    const faces = Array.from({ length: Math.min(thrown.count, 3) }, (_, index) => {
      const die = thrown.count > 1 ? `d${sides} number ${index + 1}` : `d${sides}`;
      const ask = `The dice bot's answer to ${turn.author} cannot be read. Which face did the ${die} show, before any modifier?`;
      return Number(reading.choose({ topic: index === 0 ? "face" : `face${index + 1}`, place, ask, choices }));
    });
    return { ...thrown, kind: "rolled", sides, faces };
  };
  return {
    ...turn,
    lead: turn.lead && read(turn.lead, 20),
    follow: turn.follow.map((thrown) => read(thrown, undefined)),
  };
}
