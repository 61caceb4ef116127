/** The dice that each fighter is due: as agreed, declared or on the sheet, or else those that they usually roll. */
import { commonest } from "../../../basics/commonest.ts";
import { refuse } from "../../../basics/refusal.ts";
import { makeDice, sum } from "../../../dice/source.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf, type Roll } from "../../../transcripts/post.ts";
import { type Declared, declaredIn } from "../../common/chat-room/declared.ts";
import { isHeading } from "../../common/chat-room/terms.ts";
import { faultIn, type Hand, makeHand, parseHand } from "../hand.ts";
import type { ProctorKinds } from "../kinds.ts";
import { MATCH_TYPES, type MatchType } from "../match-types.ts";
import type { Throw } from "./beats.ts";
import type { MatchSighting } from "./detect.ts";

export interface Holding {
  /** Absent for a fighter who neither rolls nor says. */
  hand?: Hand | undefined;
  health?: number | undefined;
  /** A change of shape: the 4d dice, and the first roll of them. */
  shift?: { hand: Hand; from: Throw } | undefined;
  /** Every roll of theirs was of the wrong dice, and was ruled not to count. */
  barred?: boolean;
}

export interface Dealing {
  sighting: MatchSighting;
  reading: Reading<ProctorKinds>;
  type: MatchType;
  /** Attack rolls only. */
  bursts: readonly Throw[][];
}

/** Two marks of dice, as a split has: "(2d) ... (1d)". */
const TWO_PARTS = /\b\d ?d\b.{1,200}\b\d ?d\b/i;
const PART = /\b\d ?d\b/gi;
const BRAWL_DICE = "3d30";
const EVERYONES = /\b(?:both|each|all|everyone)\b/i;
const ONES_OWN = /\b(?:I|my|mine|me)\b|^\W*\(\(/i;
/** A limit on dice, or the dice of another kind of roll. */
const NOT_A_HAND = /\b(?:max\w*|up to \d+d|at most|limit|cap|perception|escape)/i;
export const SHIFTS =
  /\b(?:(?:shape[- ]?)?shift(?:s|ing)?|transform(?:s|ing)?|morph(?:s|ing)?|chang(?:es?|ing) (?:back )?(?:into|to|forms?|shapes?))\b/i;

export function isHand({ faces, sides }: Roll, hand: Hand | undefined): boolean {
  return faces.length === hand?.count && sides === hand.sides;
}

export function holdingsOf(dealing: Dealing): Map<string, Holding> {
  const { sighting, reading, type, bursts } = dealing;
  const { own, shared } = declarations(sighting);
  const equal = MATCH_TYPES[type].equalDice === true;
  const given = reading.given.terms.dice;
  const agreed = given === undefined ? shared : parseHand(given);
  const common = equal ? (agreed ?? commonHand(dealing, own)) : agreed;
  const holdings = new Map<string, Holding>();
  for (const name of sighting.bout.fighters) {
    const onSheet = parseHand(reading.sheet(name)?.dice ?? "");
    const entitled = faultIn(onSheet) === undefined ? onSheet : undefined;
    const said = own.get(name);
    // Only in a spar may fighters agree on dice other than their own.
    const stated = type === "spar" ? (said ?? common ?? entitled) : equal ? common : (entitled ?? said ?? common);
    const mine = bursts.filter(([first]) => first?.by === name);
    const shift = equal ? undefined : shiftOf(dealing, mine, stated);
    const holding = shift ?? holdingOf(dealing, mine, stated && { count: stated.count, sides: stated.sides });
    holdings.set(name, { ...holding, health: said?.health ?? shared?.health });
  }
  return holdings;
}

/** Dice that name nobody are the speaker's own, unless they come with the terms. */
function declarations({ bout, agreement }: MatchSighting): {
  own: Map<string, Declared>;
  shared?: Declared | undefined;
} {
  const own = new Map<string, Declared>();
  let shared: Declared | undefined;
  for (const { author, text: whole } of agreement.preamble.filter(({ forged }) => forged === undefined)) {
    const text = whole.replace(/::.*::/g, " ");
    const isOwn = bout.fighters.includes(author) && !EVERYONES.test(text) && (ONES_OWN.test(text) || !isHeading(text));
    for (const declared of declaredIn(text, bout.fighters).filter(isUsable)) {
      if (declared.name !== undefined) own.set(declared.name, declared);
      else if (NOT_A_HAND.test(text)) continue;
      else if (isOwn) own.set(author, declared);
      else shared = declared;
    }
  }
  return { own, shared };
}

function isUsable(declared: Declared): boolean {
  return faultIn(declared) === undefined && !(declared.count === 1 && declared.sides === 100);
}

/** Where everyone has the same dice and the terms name none, they are those that most fighters declare or roll. */
function commonHand(
  { type, bursts, sighting, reading }: Dealing,
  own: ReadonlyMap<string, Declared>,
): Hand | undefined {
  const rolled = bursts.map((burst) => handsIn(burst, sighting.bout.fighters.length > 2));
  const declared = commonest([...own.values()].map(makeHand));
  if (declared !== undefined) return parseHand(declared);
  if (type === "brawl" && (rolled.length === 0 || rolled.flat().includes(BRAWL_DICE))) return parseHand(BRAWL_DICE);
  if (rolled.length === 0) return undefined;
  const place = placeOf(sighting.posts[0] as Post);
  const ask = "Everyone must have the same dice. Which were agreed?";
  return parseHand(reading.choose({ topic: "dice", place, ask, choices: likeliest(rolled, bursts) }));
}

/** The dice that a burst of rolls may be, likeliest first: what the parts of its splits come to, or its last roll. */
function handsIn(burst: readonly Throw[], maySplit: boolean): string[] {
  const counts = burst.map(({ roll }) => roll.faces.length);
  const { sides, faces } = (burst.at(-1) as Throw).roll;
  const last = makeDice(faces.length, sides);
  const isOneKind = maySplit && burst.every(({ roll }) => roll.sides === sides);
  const count = isOneKind ? [...toldCount(burst), 4, 3, 2].find((hand) => fallsInto(counts, hand)) : undefined;
  if (count === undefined || count === faces.length) return [last];
  const whole = makeDice(count, sides);
  if (burst.some(({ words }) => words.some(({ text }) => TWO_PARTS.test(text)))) return [whole];
  const isDouble = new Set(burst[0]?.roll.faces).size < (counts[0] ?? 0);
  const isToldApart = burst.every(({ words }) => words.length > 0);
  return (isDouble || isToldApart) && counts[0] === faces.length ? [last, whole] : [whole, last];
}

/** What the parts of a split come to, where the words give them. */
function toldCount(burst: readonly Throw[]): number[] {
  const told = burst.flatMap(({ words }) => words).find(({ text }) => TWO_PARTS.test(text));
  return told === undefined ? [] : [sum((told.text.match(PART) ?? []).map((mark) => Number.parseInt(mark, 10)))];
}

/** Whether the rolls, in order, make whole hands of this many dice. */
function fallsInto(counts: readonly number[], hand: number): boolean {
  return counts.reduce((held, count) => (held + count === hand ? 0 : held + count), 0) === 0;
}

function holdingOf({ sighting, reading, type }: Dealing, mine: readonly Throw[][], stated: Hand | undefined): Holding {
  const first = mine[0]?.[0];
  if (first === undefined) return { hand: stated };
  const readings = mine.map((burst) => handsIn(burst, sighting.bout.fighters.length > 2));
  const due = stated && makeHand(stated);
  const isDue = ({ roll }: Throw): boolean => isHand(roll, stated);
  if (due !== undefined && (mine.length < 2 || mine.flat().some(isDue) || readings.flat().includes(due))) {
    return { hand: stated };
  }
  const place = placeOf(first.post, first.roll.line);
  const ask = `Which dice are ${first.by}'s?`;
  const usual = reading.choose({ topic: "dice", place, ask, choices: likeliest(readings, mine) });
  const fault = faultIn(parseHand(usual));
  if (fault !== undefined) refuse("illegal-dice", `${first.by}'s dice (${usual}) ${fault}.`, place);
  if (due === undefined) return { hand: parseHand(usual) };
  const message = `${first.by} rolled ${usual} instead of ${due} throughout, and never rolled again.`;
  reading.finding({ code: "wrong-dice", fighter: first.by, message, ...place });
  if (MATCH_TYPES[type].equalDice) return { hand: stated, barred: true };
  const choice = reading.choose({
    topic: "wrong-dice",
    place,
    ask: `${message} Do those rolls count?`,
    choices: ["count them", "discard them"],
    assuming: `${first.by}'s rolls of ${usual} were counted, as the room counted them.`,
  });
  return { hand: parseHand(usual), barred: choice === "discard them" };
}

/** The dice that explain most bursts. A re-roll, which puts a wrong roll right, says most, and a lone die least. */
function likeliest(readings: readonly string[][], mine: readonly Throw[][]): string[] {
  const votes = new Map<string, number>();
  for (const [at, hands] of readings.entries()) {
    const weights = hands.length > 1 ? [3, 2] : [(mine[at]?.length ?? 0) > 1 ? 5 : hands[0]?.startsWith("1d") ? 1 : 4];
    for (const [rank, hand] of hands.entries()) votes.set(hand, (votes.get(hand) ?? 0) + (weights[rank] ?? 0));
  }
  const most = Math.max(...votes.values());
  return [...votes.keys()].filter((hand) => votes.get(hand) === most);
}

/** Two dice, then a turn spent or words of a change, then four dice to the end. */
function shiftOf(
  { sighting, bursts }: Dealing,
  mine: readonly Throw[][],
  stated: Hand | undefined,
): Holding | undefined {
  const hands = mine.map((burst) => parseHand(handsIn(burst, sighting.bout.fighters.length > 2)[0] ?? ""));
  const at = hands.findIndex(({ count }) => count !== 2);
  const [large, from] = [hands[at], mine[at]?.[0]];
  if (large?.count !== 4 || from === undefined || hands.slice(at).some(({ count }) => count === 2)) return undefined;
  const said = from.words.find(({ text }) => SHIFTS.test(text));
  const since = bursts.slice(bursts.indexOf(mine[at - 1] ?? []) + 1, bursts.indexOf(mine[at] ?? [])).flat();
  const others = new Set(since.map(({ by }) => by));
  const spentATurn = since.length > others.size && at > 0 && stated?.count !== 4;
  const saidInTime = said !== undefined && !from.fresh.includes(said);
  const isSmall = at > 0 || stated?.count === 2 || /\b[24]d\b/i.test(said?.text ?? "");
  if (!isSmall || !(spentATurn || saidInTime)) return undefined;
  return { hand: hands[at - 1] ?? { count: 2, sides: stated?.sides ?? large.sides }, shift: { hand: large, from } };
}
