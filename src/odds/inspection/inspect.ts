import { Refusal } from "../../basics/refusal.ts";
import { counted } from "../../basics/wording.ts";
import { seededDice } from "../../dice/random.ts";
import type { Dice } from "../../dice/source.ts";
import type { Fight } from "../../referee/fight.ts";
import type { Path } from "../../referee/schema.ts";
import { type Checked, check } from "../../referee/scripts/check.ts";
import type { RawSetup } from "../../referee/setup.ts";
import { FORMULA_FAILED, openRulebookFile, type RulebookFile } from "../../rulebooks/files.ts";
import { MOST_MOVES } from "../play-out.ts";
import { begin, evenSetup, randomSetup, scriptedSetups } from "./casts.ts";
import { type Rehearsal, rehearse, type Watcher } from "./rehearsal.ts";

export interface Fault {
  code: string;
  message: string;
  line: number;
  column?: number | undefined;
}

export interface Inspection {
  ok: boolean;
  /** Absent if the file does not load. */
  rulebook?: { id: string; name: string } | undefined;
  problems: Fault[];
  /** What is allowed, but is seldom meant. */
  hints?: Fault[] | undefined;
  scripts: Checked[];
  /** The random fights that were played, and the moves that those which ended took on average. */
  fights: number;
  moves?: number | undefined;
  /** Between fighters with one sheet. */
  first?: FirstMove | undefined;
}

export interface FirstMove {
  fights: number;
  /** The share of the fights won by whoever acted first, by another, and by nobody. */
  wins: number;
  loses: number;
  ties: number;
  /** `wins` less the share of any one other fighter, and the half-width of its 95% interval. */
  edge: number;
  margin: number;
}

export interface Effort {
  /** Half are between like fighters, and half between random ones. */
  fights?: number | undefined;
  seed?: number | undefined;
}

const USUAL_FIGHTS = 2000;
/** Long fights are played less often, so that a check is always quick. */
const MOVES_A_FIGHT = 60;
/** Every move weighs each fighter against each other, so in a crowd larger than this it counts as several. */
const CROWD = 8;
/** More fights that never end would show nothing new. */
const ENOUGH_ENDLESS = 3;

/** Loads a rulebook file, runs its scripts and plays it at random. The same seed gives the same report. */
export function inspect(text: string, effort: Effort = {}): Inspection {
  const file = openRulebookFile(text);
  return "problems" in file
    ? { ok: false, problems: file.problems, scripts: [], fights: 0 }
    : inspectFile(file, effort);
}

function inspectFile(file: RulebookFile, { fights = USUAL_FIGHTS, seed = 1 }: Effort): Inspection {
  const { id, name } = file.rulebook;
  const scripts = file.tests.map((test) => check(test, [file.rulebook]));
  const dice = seededDice(seed);
  const trials = new Trials(file, dice);
  const even = evenSetup(file, dice);
  const found: Pick<Inspection, "problems" | "first"> = { problems: [] };
  if (even instanceof Refusal) {
    const message = `No fight could be started, with the default sheet or any other that was tried. ${even.message}`;
    found.problems.push({ code: "cannot-start", message, line: even.place?.line ?? file.lineOf(["sheet"]) });
  } else {
    const scripted = scriptedSetups(file);
    found.first = firstMoveOf(
      trials.play(Math.ceil(fights / 2), () => even),
      even.fighters.length,
    );
    trials.play(
      Math.floor(fights / 2),
      (at) => (at % 4 === 0 && scripted[(at / 4) % scripted.length]) || randomSetup(file, even, dice),
    );
    found.problems.push(...trials.faults(), ...neverOpen(file, trials, scripts));
  }
  const ended = trials.played.filter(({ ending }) => ending !== undefined);
  return {
    ok: found.problems.length === 0 && scripts.every(({ problems }) => problems.length === 0),
    rulebook: { id, name },
    ...found,
    hints: trials.hints(),
    scripts,
    fights: trials.played.length,
    moves: ended.length === 0 ? undefined : ended.reduce((sum, { moves }) => sum + moves, 0) / ended.length,
  };
}

/** Random fights, and all that went wrong in them. */
class Trials implements Watcher {
  readonly own: ReadonlySet<string>;
  readonly open = new Set<string>();
  readonly played: Rehearsal[] = [];
  private readonly found = new Map<string, Fault>();
  private readonly slips = new Set<number>();
  private readonly file: RulebookFile;
  private readonly dice: Dice;
  private between = "";

  constructor(file: RulebookFile, dice: Dice) {
    this.file = file;
    this.dice = dice;
    this.own = new Set(file.moves.map(({ name }) => name));
  }

  play(count: number, setupAt: (at: number) => RawSetup): Rehearsal[] {
    const played: Rehearsal[] = [];
    let [moves, endless] = [Math.max(count * MOVES_A_FIGHT, 4 * MOST_MOVES), ENOUGH_ENDLESS];
    while (played.length < count && moves > 0 && endless > 0) {
      const fight = begin(this.file.rulebook, setupAt(played.length)) as Fight;
      this.between =
        fight.setup.fighters.map(({ name, ...sheet }) => `${name}${figuresOf(sheet)}`).join(" against ") +
        figuresOf(fight.setup.terms, " on the terms ");
      const rehearsal = rehearse(fight, this.dice, this);
      played.push(rehearsal);
      moves -= rehearsal.moves * Math.max(1, (fight.setup.fighters.length / CROWD) ** 2);
      if (rehearsal.stuck)
        this.report(
          "stuck",
          `A fight came to where nobody could go on, after ${counted(rehearsal.moves, "move")}`,
          "actions",
        );
      else if (rehearsal.ending === undefined) {
        endless--;
        this.report(
          "never-ends",
          `A fight never ends: it was still going after ${MOST_MOVES} moves`,
          "end",
          " Only a gauge called health or hp puts a fighter out by itself: else give end › out, wins or rounds.",
        );
      }
    }
    this.played.push(...played);
    return played;
  }

  offered(step: string): void {
    this.open.add(step);
  }

  failed({ code, message }: Parameters<Watcher["failed"]>[0], step: string): void {
    if (code !== FORMULA_FAILED) return;
    const at = this.file.lineOf(pathIn(message) ?? ["actions", step]);
    if (!this.found.has(`${code} ${at}`))
      this.found.set(`${code} ${at}`, { code, message: `${message} (${this.between})`, line: at });
  }

  happened(events: readonly unknown[]): void {
    for (const line of this.file.slipsIn(events)) this.slips.add(line);
  }

  hints(): Fault[] {
    const hints = [...this.slips].map((line) => ({
      code: "heals-by-mistake",
      message:
        "This step took away a negative number, and so added. If a weak blow should do nothing, write max(0, ...).",
      line,
    }));
    const unwon = this.played.length > 0 && this.played.every(({ ending }) => ending?.winners.length === 0);
    const message = "Nobody won any of the fights. Say under end who wins, with out, wins or best.";
    return unwon ? [...hints, { code: "never-won", message, line: this.file.lineOf(["end"]) }] : hints;
  }

  faults(): Fault[] {
    return [...this.found.values()];
  }

  private report(code: string, what: string, key: string, advice = ""): void {
    if (!this.found.has(code))
      this.found.set(code, { code, message: `${what} (${this.between}).${advice}`, line: this.file.lineOf([key]) });
  }
}

/** A failure names its formula's place, as in "(actions › attack › do 2) failed". */
function pathIn(message: string): Path | undefined {
  const words = /\(([^()]+)\) failed/.exec(message)?.[1]?.split(/ › | /);
  return words?.map((word) => (/^\d+$/.test(word) ? Number(word) - 1 : word));
}

function figuresOf(figures: object, lead = " with "): string {
  const listed = Object.entries(figures).flatMap(([key, value]) =>
    value === undefined || value === "" ? [] : `${key} ${value}`,
  );
  return listed.length === 0 ? "" : lead + listed.join(", ");
}

/** What is too rare for random play is shown to be possible by a script that takes it. */
function neverOpen({ moves, tests }: RulebookFile, { open, played }: Trials, scripts: readonly Checked[]): Fault[] {
  const proven = tests.flatMap(({ value }, at) => {
    const { steps, expect } = value as { steps?: { do?: unknown }[]; expect?: { refused?: unknown } };
    return scripts[at]?.problems.length === 0
      ? (steps ?? []).slice(0, expect?.refused === undefined ? undefined : -1).map((step) => step.do)
      : [];
  });
  return moves
    .filter(({ name }) => !open.has(name) && !proven.includes(name))
    .map(({ name, kind, line }) => ({
      code: "never-taken",
      message: `The ${kind} "${name}" can never be taken, as far as ${counted(played.length, "random fight")} show. Look at its conditions and its cost; if it is only rare, add a test that takes it.`,
      line,
    }));
}

function firstMoveOf(played: readonly Rehearsal[], fighters: number): FirstMove | undefined {
  const results = played.flatMap(({ ending, opener }) =>
    ending === undefined || opener === undefined
      ? []
      : [ending.winners.length === 0 ? 0 : ending.winners.includes(opener) ? 1 : -1],
  );
  if (results.length === 0) return undefined;
  const [wins, loses, ties] = [1, -1, 0].map(
    (result) => results.filter((each) => each === result).length / results.length,
  ) as [number, number, number];
  const edge = wins - loses / (fighters - 1);
  const square = wins + loses / (fighters - 1) ** 2;
  return {
    fights: results.length,
    wins,
    loses,
    ties,
    edge,
    margin: 1.96 * Math.sqrt(Math.max(0, square - edge ** 2) / results.length),
  };
}
