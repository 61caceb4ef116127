import type { Fight } from "../../../referee/fight.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { GUESS_DIE } from "../first-attack.ts";
import type { SinsKinds } from "../state.ts";
import { guessesIn } from "./guesses.ts";
import { facesOf, type Match, rollsTurn, type SinsReading } from "./match.ts";
import { masked } from "./text.ts";
import type { Turn } from "./turns.ts";

const D100_RULE = "The referee rolls a d100, again after a tie, and the closer of two different guesses starts.";
const MOST_CANDIDATES = 5;

interface Guess {
  by: string;
  post: Post;
  numbers: number[];
}

/** A fighter's last plain guess before the d100, or else their last post with a number that could be one. */
export function guessOf(match: Match, by: string): Guess | undefined {
  const posts = [...match.leadIn, ...match.d100s.slice(0, 1)].filter(({ author }) => author === by);
  const names = match.fighters.map((name) => [name, "Xname"] as const);
  const read = posts
    .slice(posts.findLastIndex(rollsTurn) + 1)
    .map((post) => ({ by, post, ...guessesIn(masked(post.text, names)) }));
  const guess = read.findLast(({ sure }) => sure) ?? read.findLast(({ numbers }) => numbers.length > 0);
  return guess && { ...guess, numbers: guess.numbers.slice(0, MOST_CANDIDATES) };
}

/** Plays the guesses and the d100. It leaves the first attack undecided where the transcript does. */
export function playOpening(match: Match, turns: readonly Turn[], fight: Fight<SinsKinds>, reading: SinsReading): void {
  const [first, second] = match.fighters.map((name) => guessOf(match, name));
  const [roll] = match.d100s;
  if (roll === undefined) {
    if (first === undefined || second === undefined || ![first, second].every(({ post }) => /guess/i.test(post.text)))
      return;
    const message = "Both fighters guessed, but no d100 was rolled.";
    reading.finding({ code: "missing-roll", message, rule: D100_RULE, ...placeOf(second.post) });
    return;
  }
  if (match.fighters.includes(roll.author)) {
    const message = `${roll.author} rolled the d100, which is the referee's to roll. It was counted.`;
    reading.finding({ code: "wrong-dice", message, fighter: roll.author, rule: D100_RULE, ...placeOf(roll) });
  }
  if (first === undefined || second === undefined) {
    const message = "The two guesses could not be read, so who starts was not checked.";
    reading.note({ code: "not-checked", message, ...placeOf(roll) });
    return;
  }
  const faces = match.d100s.flatMap(facesOf);
  const [one, other] = likeliestNumbers(first, second, faces, turns, reading);
  const deciding = faces.findIndex((face) => Math.abs(one - face) !== Math.abs(other - face));
  if (one === other) {
    const message = `${second.by} guessed ${other}, as ${first.by} had, so the d100 decided nothing.`;
    reading.finding({ code: "same-guess", message, fighter: second.by, rule: D100_RULE, ...placeOf(second.post) });
  } else if (deciding < 0) {
    const message = `The d100 showed ${faces.at(-1)}, as close to ${one} as to ${other}, and was not rolled again.`;
    if (turns.length > 0) reading.finding({ code: "missing-roll", message, rule: D100_RULE, ...placeOf(roll) });
  } else {
    const pools = faces.slice(0, deciding + 1).map((face) => ({ sides: GUESS_DIE, faces: [face] }));
    fight.observe({ by: first.by, do: "guess", number: one }, [], placeOf(first.post));
    fight.observe({ by: second.by, do: "guess", number: other }, pools, placeOf(second.post));
    const message = "The d100 was rolled again after it had decided. Only the deciding roll counts.";
    if (deciding < faces.length - 1)
      reading.note({ code: "extra-roll", message, ...placeOf(match.d100s.at(-1) ?? roll) });
  }
}

/** Of several numbers in a post, the guess is one that explains who then started, and how. */
function likeliestNumbers(
  first: Guess,
  second: Guess,
  faces: readonly number[],
  turns: readonly Turn[],
  reading: SinsReading,
): [number, number] {
  const face = faces.at(-1) ?? 0;
  const surprised = turns.length > 1 && turns[0]?.by === turns[1]?.by;
  const pairs = first.numbers.flatMap((one) => second.numbers.map((other): [number, number] => [one, other]));
  const explaining = pairs.filter(([one, other]) => {
    const [near, far] = [Math.abs(one - face), Math.abs(other - face)];
    return (
      near !== far && (near < far ? first.by : second.by) === turns[0]?.by && (Math.min(near, far) === 0) === surprised
    );
  });
  const pick = ({ by, post, numbers }: Guess): number =>
    Number(
      reading.choose({
        topic: "guess",
        place: placeOf(post),
        ask: `What did ${by} guess?`,
        choices: numbers.map(String),
      }),
    );
  return explaining[0] ?? [pick(first), pick(second)];
}
