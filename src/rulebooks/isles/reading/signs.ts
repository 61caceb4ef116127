/** What the turns of a bout show of these rules, where nobody names them. */
import { commonest } from "../../../basics/commonest.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import type { Deed } from "./declarations.ts";
import { addsOtherDice, bonusesPaid, leavesOneDie } from "./proofs.ts";
import { isSmall, spokenBy, type Throw, timelineOf } from "./timeline.ts";
import { SPELL_NAME, type Words, wordsOf } from "./words.ts";

export interface Signs {
  /** How many rolls are not with the roller's usual dice. */
  odd: number;
  /** One of those is told as a deed that has dice of its own, or a backstab is scored a point over the chart. */
  explained: boolean;
  /** The words and the dice together tell of something that a spar has no place for. */
  proven: boolean;
  /** Someone spends a turn with no roll, and rolls twice on the next. */
  detection: boolean;
  /** A roll is clearly told as a deed that a spar would score otherwise. */
  deeds: boolean;
}

const OWN_DICE: readonly Deed[] = ["stealth", "destroy", "cast", "hamper"];
/** Anything that could tell of such a deed. Most turns have none, and are not read further. */
const WORTH_READING = /stealth|back-?stab|sneak|behind|destr|disarm|sunder|break|shatter|hamper|cast|conjur|##/i;

const shapeOf = ({ pool }: Throw): string => `${pool.faces.length}d${pool.sides}`;

export function signsIn(bout: Bout): Signs {
  const rollers = pairRollers(bout);
  const timeline = timelineOf(rollers.length === 0 ? [] : bout.posts, bout);
  const throws = timeline.throws.filter((each) => !isSmall(each));
  const textsOf = ({ by, gap }: Throw): string[] => spokenBy(by, gap).map(({ text }) => text);
  const wordsFor = (thrown: Throw): Words => wordsOf(textsOf(thrown), bout.fighters);
  const isSpecial = (thrown: Throw): boolean => wordsFor(thrown).told.some((deed) => OWN_DICE.includes(deed));
  const odd = rollers.flatMap((name) => oddThrows(throws, name, isSpecial));
  const worded = throws.filter((each) => rollers.includes(each.by) && WORTH_READING.test(textsOf(each).join()));
  const explained = odd.filter(isSpecial);
  const doubled = [...throws.keys()].filter((at) => followsObserving(throws, at));
  const isPlainlyTold = (thrown: Throw): boolean => wordsFor(thrown).clear.some((deed) => OWN_DICE.includes(deed));
  // A spell that does more than harm, written as this community writes one.
  const isSorcery = (thrown: Throw): boolean =>
    SPELL_NAME.test(textsOf(thrown).join()) && scoresOtherwise(wordsFor(thrown));
  const plainly = (deed: Deed): Set<Throw> => new Set(worded.filter((each) => wordsFor(each).clear.includes(deed)));
  const bonuses = bonusesPaid(timeline, plainly("stealth"));
  const breaking = plainly("destroy");
  const proofs = [
    explained.length > 1 || explained.some(isPlainlyTold),
    doubled.some((at) => addsOtherDice(throws, at)),
    worded.some(isSorcery),
    bonuses > 1,
    throws.some((thrown, at) => breaking.has(thrown) && leavesOneDie(throws, at)),
  ];
  return {
    odd: odd.length,
    explained: explained.length > 0 || bonuses > 0,
    proven: proofs.includes(true),
    detection: doubled.length > 0,
    deeds: worded.map(wordsFor).some(scoresOtherwise),
  };
}

/** Those who mostly roll two dice, and never a spar's four. */
function pairRollers({ rollers, posts }: Bout): string[] {
  const counts = new Map<string, number[]>(rollers.map((name) => [name, []]));
  for (const { author, rolls } of posts) {
    for (const { faces } of rolls.filter(isAttack)) counts.get(author)?.push(faces.length);
  }
  const rollsPairs = (own: readonly number[]): boolean =>
    own.length > 0 && own.filter((count) => count === 2).length * 2 >= own.length && own.every((count) => count < 4);
  return rollers.filter((name) => rollsPairs(counts.get(name) ?? []));
}

/** A fighter's rolls that are not with their usual dice, and are not rolled again at once. */
function oddThrows(throws: readonly Throw[], name: string, isSpecial: (thrown: Throw) => boolean): Throw[] {
  const own = throws.filter(({ by }) => by === name);
  if (new Set(own.map(shapeOf)).size < 2) return [];
  const pairs = own.filter(({ pool }) => pool.faces.length === 2);
  const shapes = pairs.map(shapeOf);
  // A set that is only ever told as a deed is not the ordinary blow's, however often it is rolled.
  const most = commonest(shapes);
  const isForDeeds = pairs.every((each) => shapeOf(each) !== most || isSpecial(each));
  const ordinary = isForDeeds && pairs.find((each) => !isSpecial(each));
  const usual = ordinary ? shapeOf(ordinary) : most;
  return throws.filter((thrown, at) => {
    if (thrown.by !== name || thrown.pool.sides < 15 || shapeOf(thrown) === usual) return false;
    const afterObserving = at > 1 && throws[at - 1]?.by === throws[at - 2]?.by;
    const again = throws[at + 1]?.by === name && !afterObserving;
    // One die of the usual sides may be a part of a split attack.
    const split = thrown.pool.faces.length === 1 && throws[at - 1]?.by === name;
    return !again && !split;
  });
}

/** Two pairs of dice with no word between them, from someone whose last action had no roll. */
function followsObserving(throws: readonly Throw[], at: number): boolean {
  const [before, first, second] = [throws[at - 1], throws[at] as Throw, throws[at + 1]];
  const { by } = first;
  if (second?.by !== by || first.pool.faces.length !== 2 || second.pool.faces.length !== 2) return false;
  // Doubles earn a second roll in a spar.
  const isExtraRoll = new Set(first.pool.faces).size === 1 && second.pool.sides === first.pool.sides;
  if (spokenBy(by, second.gap).length > 0 || isExtraRoll) return false;
  const lines = [...(before === undefined || before.by === by ? [] : before.gap), ...first.gap];
  const actors = lines.filter(({ text }) => text.includes("::")).map((line) => line.by);
  const between = actors.slice(actors.indexOf(by), actors.lastIndexOf(by));
  return between.some((name) => name !== by);
}

function scoresOtherwise({ clear, spells }: Words): boolean {
  if (clear.includes("cast")) return spells.some((spell) => spell !== "damage");
  return clear.some((deed) => OWN_DICE.includes(deed));
}
