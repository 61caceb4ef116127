import { whoCouldBe } from "../../../basics/names.ts";
import type { Post } from "../../../transcripts/post.ts";
import { type Announced, figuresIn } from "./figures.ts";
import { type Match, once, opponentIn } from "./match.ts";
import { tidy, withoutSpeech } from "./text.ts";
import { turnsOf } from "./turns.ts";

/** Where a post turns from one match's end to the next one's start. */
const NEXT_MATCH = /\b(?:guess|pick a number|next (?:match|up)|up next|rematch|starts? with)/i;
/** A name that we were not told must be used this often, or be all that there is, to be a fighter's. */
const FEWEST_USES = 2;
const TURNS_SAMPLED = 24;
/** A name that opens a sentence, before its verb: "Kael swings". */
const HERO =
  /(?:^|[.!?\n] ?)\s?(?!(?:He|She|It|They|The|Th[ai]\w+|His|Her|An?|Then|Attack|Atk|Heal\w*|Defen\w+|Uses?|Two) )(\p{Lu}[\p{L}'-]{1,30}(?: \p{Lu}[\p{L}'-]{1,30})?) \p{Ll}{2,20}(?:s|ed)\b/u;

/** The standings that the referee gave after one fighter's turn. */
interface Heard {
  by: string;
  announced: Announced[];
}

/** `isLast`: no turn of this match follows, so the post may go on to another match. */
export function standingsIn(match: Match, post: Post, isLast: boolean): ReturnType<typeof figuresIn> {
  const text = isLast ? (post.text.split(NEXT_MATCH)[0] ?? "") : post.text;
  return figuresIn(text, match.fighters);
}

/** The account behind each name that the referee uses, as the account's name is often not the character's. */
export function namesIn(match: Match): Map<string, string> {
  return once(match, "names", () => matchNames(match.fighters, charactersIn(match), heardIn(match)));
}

/** The name that most of a fighter's stories are told of, and few of the opponent's, is that fighter's character. */
function charactersIn(match: Match): Map<string, string> {
  const turns = turnsOf(match, 0).slice(0, TURNS_SAMPLED);
  const characters = new Map<string, string>();
  for (const account of match.fighters) {
    const stories = turns.filter(({ by }) => by === account).map(({ text }) => withoutSpeech(tidy(text)));
    const heroes = stories.flatMap((story) => (/\bI\b/.test(story) ? [] : (HERO.exec(story)?.[1] ?? [])));
    const hero = heroes.find((name) => heroes.filter((each) => each === name).length * 2 > stories.length);
    if (hero === undefined || stories.length < FEWEST_USES) continue;
    const isOpponents = whoCouldBe(hero, match.fighters).includes(opponentIn(match, account));
    if (!characters.delete(hero) && !isOpponents) characters.set(hero, account);
  }
  return characters;
}

function heardIn(match: Match): Heard[] {
  return turnsOf(match, 0).map(({ by, after }, index, turns) => {
    const posts = after.filter(({ author }) => author === match.referee);
    const each = posts.map((post) => standingsIn(match, post, index === turns.length - 1).announced);
    return { by, announced: each.find(({ length }) => length > 0) ?? [] };
  });
}

function matchNames(
  accounts: [string, string],
  characters: Map<string, string>,
  heard: readonly Heard[],
): Map<string, string> {
  const uses = new Map<string, number>();
  for (const { label } of heard.flatMap(({ announced }) => announced)) uses.set(label, (uses.get(label) ?? 0) + 1);
  const names = new Map([...characters, ...accounts.map((name) => [name, name] as const)]);
  for (const label of uses.keys()) {
    const byAccount = whoCouldBe(label, accounts);
    const [name, ...others] = byAccount.length > 0 ? byAccount : whoCouldBe(label, [...characters.keys()]);
    if (name !== undefined && others.length === 0) names.set(label, characters.get(name) ?? name);
  }
  const unnamed = accounts.filter((name) => ![...uses.keys()].some((label) => names.get(label) === name));
  const strangers = [...uses]
    .filter(([label, times]) => !names.has(label) && (times >= FEWEST_USES || uses.size <= 2))
    .sort((a, b) => b[1] - a[1])
    .map(([label]) => label);
  const [one = "", other = ""] = strangers;
  const lean = leaning(one, accounts[0], heard) - leaning(other, accounts[0], heard);
  if (unnamed.length === 2 && lean === 0) return names;
  for (const [index, account] of (lean < 0 ? unnamed.toReversed() : unnamed).entries()) {
    const label = strangers[index];
    if (label !== undefined) names.set(label, account);
  }
  return names;
}

/** Above 0 if the name is this account's: nobody loses HP in their own turn, or gains it in the other's. */
function leaning(label: string, account: string, heard: readonly Heard[]): number {
  let before: number | undefined = Math.max(0, ...(heard[0]?.announced ?? []).map(({ gauges }) => gauges.health ?? 0));
  let lean = 0;
  for (const { by, announced } of heard) {
    const health = announced.findLast((each) => each.label === label)?.gauges.health;
    if (health !== undefined && before) lean += Math.sign(health - before) * (by === account ? 1 : -1);
    before = announced.length === 0 ? undefined : (health ?? before);
  }
  return lean;
}

/** A fighter's names, and the opponent's, as the stand-ins that the readers of actions know. */
export function standInsFor(match: Match, fighter: string): [string, string][] {
  const foe = opponentIn(match, fighter);
  return [...namesIn(match)].map(([name, account]) => [name, account === foe ? "Xfoe" : "Xself"]);
}
