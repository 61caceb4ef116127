/** Whether dice that have been rolled look fair, in words for a player. */
import { counted } from "../basics/wording.ts";
import { makeLimit } from "../dice/limits.ts";
import { type Pool, sum } from "../dice/source.ts";
import { heightOf } from "./luck.ts";
import { chiSquaredTail, normalBelow } from "./tails.ts";

export interface Fairness {
  rolled: number;
  /** The answer, in a few sentences. */
  verdict: string;
  dice: DieReport[];
  rollers: RollerReport[];
}

interface Tested {
  rolled: number;
  /** How often fair dice stray at least this far. Absent with too few rolls to say. */
  p?: number | undefined;
  /** It strays further than is to be expected even of the worst of all these checks. */
  odd: boolean;
  words: string;
}

interface DieReport extends Tested {
  sides: number;
  /** Of each face. */
  expected: number;
  /** How often each face came up, from 1. */
  faces: number[];
}

interface RollerReport extends Tested {
  name: string;
  percentile: number;
}

/** A larger die's faces are not listed. */
const MOST_SIDES = 1000;
/** The tests hold only where each group of faces is expected this often, and a roller has this many dice. */
const FEWEST = { expected: 5, dice: 20 };
/** How often all the checks together may cry wolf over fair dice. */
const FALSE_ALARMS = 0.01;

export type Counted = Pick<FaceCounts, "bySides" | "byRoller">;

/** Counts faces as they come. */
export class FaceCounts {
  readonly bySides = new Map<number, number[]>();
  /** Each die is scaled so that a fair one has a mean of 0 and a variance of 1. */
  readonly byRoller = new Map<string, { rolled: number; height: number }>();

  add(roller: string | undefined, { sides, faces }: Pool): void {
    if (sides < 2 || sides > MOST_SIDES || faces.length === 0) return;
    const counts = this.bySides.get(sides) ?? new Array<number>(sides).fill(0);
    for (const face of faces) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
    this.bySides.set(sides, counts);
    if (roller === undefined) return;
    const { rolled, height } = this.byRoller.get(roller) ?? { rolled: 0, height: 0 };
    const above = (sum(faces) - (faces.length * (sides + 1)) / 2) / Math.sqrt((sides ** 2 - 1) / 12);
    this.byRoller.set(roller, { rolled: rolled + faces.length, height: height + above });
  }
}

export function fairnessOf({ bySides, byRoller }: Counted): Fairness {
  const dice = [...bySides]
    .map(([sides, faces]) => ({ sides, rolled: sum(faces), expected: sum(faces) / sides, faces, p: evenness(faces) }))
    .sort((a, b) => a.sides - b.sides);
  const rollers = [...byRoller]
    .map(([name, { rolled, height }]) => {
      const percentile = normalBelow(height / Math.sqrt(rolled));
      return {
        name,
        rolled,
        percentile,
        p: rolled < FEWEST.dice ? undefined : 2 * Math.min(percentile, 1 - percentile),
      };
    })
    .sort((a, b) => a.percentile - b.percentile);
  const checks = [...dice, ...rollers].filter(({ p }) => p !== undefined).length;
  const isOdd = ({ p = 1 }: { p: number | undefined }): boolean => checks > 0 && p < FALSE_ALARMS / checks;
  const rolled = sum(dice.map((die) => die.rolled));
  const odd = [
    ...dice.filter(isOdd).map(({ sides }) => `the d${sides}`),
    ...rollers.filter(isOdd).map(({ name }) => name),
  ];
  return {
    rolled,
    verdict: verdictOn(rolled, checks, odd),
    dice: dice.map((die) => ({
      ...die,
      odd: isOdd(die),
      words: `${facesText(die)} ${judged(die.p, isOdd(die), checks)}`,
    })),
    rollers: rollers.map((roller) => {
      const { name, percentile, p } = roller;
      const told = `${name}'s ${counted(roller.rolled, "die was", "dice were")} ${heightOf(percentile)}.`;
      return { ...roller, odd: isOdd(roller), words: `${told} ${judged(p, isOdd(roller), checks)}` };
    }),
  };
}

/** Pearson's test. Neighbouring faces are counted together until each group is expected often enough. */
function evenness(faces: readonly number[]): number | undefined {
  const [sides, rolled] = [faces.length, sum(faces)];
  const width = Math.ceil((FEWEST.expected * sides) / rolled);
  const groups = Math.floor(sides / width);
  if (groups < 2 || rolled < FEWEST.dice) return undefined;
  const strays = Array.from({ length: groups }, (_, group) => {
    const some = faces.slice(Math.floor((group * sides) / groups), Math.floor(((group + 1) * sides) / groups));
    const expected = (rolled * some.length) / sides;
    return (sum(some) - expected) ** 2 / expected;
  });
  return chiSquaredTail(sum(strays), groups - 1);
}

function facesText({ sides, rolled, expected, faces }: Omit<DieReport, "odd" | "words">): string {
  const range = `${makeLimit(Math.min(...faces))} to ${makeLimit(Math.max(...faces))}`;
  const due = Number(expected.toFixed(expected < 10 ? 1 : 0));
  return `In ${makeLimit(rolled)} ${rolled === 1 ? "roll" : "rolls"} of the d${sides}, each face was due about ${makeLimit(due)} times, and came up ${range} times.`;
}

function judged(p: number | undefined, odd: boolean, checks: number): string {
  if (p === undefined) return "That is too few rolls to tell anything from.";
  if (p >= 0.05) return "That is ordinary for fair dice.";
  const rarity = p < 1e-6 ? "less than once in a million times" : `about 1 time in ${makeLimit(Math.round(1 / p))}`;
  if (odd) return `Fair dice stray this far ${rarity}, which is too seldom to put down to luck.`;
  const somewhere = Math.max(1, Math.round((1 - (1 - p) ** checks) * 100));
  const among =
    checks > 1
      ? ` Among ${checks} checks, one like it turns up in about ${Math.min(99, somewhere)} reports of 100.`
      : "";
  return `Fair dice stray this far ${rarity}.${among}`;
}

function verdictOn(rolled: number, checks: number, odd: readonly string[]): string {
  if (rolled === 0) return "No dice have been rolled here yet.";
  if (checks === 0) return `With only ${counted(rolled, "die", "dice")} rolled, it is too early to tell anything.`;
  const looked = `${makeLimit(rolled)} dice were put to ${counted(checks, "check")}`;
  if (odd.length === 0) {
    return `Nothing here suggests unfair dice. ${looked}, and none strayed further than luck explains. Somebody has to be the unluckiest, and the dice do not remember: a bad run says nothing of the next roll.`;
  }
  return `Something is worth a look: ${odd.join(", ")}. ${looked}, and fair dice raise such an alarm in about 1 report of 100. See whether it lasts as more dice are rolled, and check a fight's record with "dicewarden verify".`;
}
