import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { seededDice } from "../dice/random.ts";
import { parseDocument } from "../referee/document.ts";
import type { Fight } from "../referee/fight.ts";
import type { HouseRules } from "../referee/house-rules.ts";
import type { Shelf } from "../referee/rulebook.ts";
import type { Fields, Json } from "../referee/schema.ts";
import { type Axis, MOST_CELLS, resolveAxis, withValue } from "./axes.ts";
import { oddsOf } from "./odds.ts";
import { playOut } from "./play-out.ts";
import { policyNamed } from "./policies.ts";
import { namesIn } from "./position.ts";
import type { Odds, Settings } from "./result.ts";
import { scriptFight } from "./script.ts";
import { checkSettings } from "./simulation.ts";

export interface Balance {
  title: string;
  fighters: string[];
  axes: Axis[];
  /** The first axis changes slowest. */
  cells: Cell[];
}

export interface Cell {
  at: Json[];
  odds?: Odds;
  /** Why the rules allow no such fight. */
  refused?: string;
}

/** A table that is laid out, with the script of each cell. */
export interface Layout extends Omit<Balance, "cells"> {
  cells: { at: Json[]; script: Fields }[];
  settings: Settings;
}

/** What all the simulated cells share, unless the number of fights is given. */
const MOVES = { table: 4_000_000, cell: 1_000_000 };
const WORK = { table: 3_000_000_000, cell: 600_000_000 };

/** The odds of a fight for every value of one or two things. */
export function balance(
  script: Fields,
  axes: readonly Axis[],
  shelf: Shelf,
  house?: HouseRules,
  given: Settings = {},
): Balance {
  const { cells, settings, ...table } = layOut(script, axes, shelf, house, given);
  const done: Cell[] = [];
  for (const [index, cell] of cells.entries()) {
    const watch = (share: number): unknown => given.watch?.((index + share) / cells.length);
    done.push(workOut(cell, shelf, house, { ...settings, watch }));
    if (watch(1) === false) break;
  }
  return { ...table, cells: completed(cells, done) };
}

/** Every cell, where those that were not reached say so. */
export function completed(cells: Layout["cells"], done: readonly (Cell | undefined)[]): Cell[] {
  return cells.map(({ at }, index) => done[index] ?? { at, refused: "The work was stopped before this fight." });
}

export function layOut(
  script: Fields,
  given: readonly Axis[],
  shelf: Shelf,
  house: HouseRules | undefined,
  settings: Settings,
): Layout {
  if (given.length < 1 || given.length > 2) refuse("invalid-value", "A balance table varies one thing, or two.");
  const fight = fightOf(script, shelf, house);
  const { rulebook, state } = fight;
  checkSettings(settings);
  policyNamed(rulebook, settings.policy);
  const axes = given.map((axis) =>
    resolveAxis(
      axis,
      rulebook,
      fight.setup.fighters.map(({ name }) => name),
    ),
  );
  if (axes[0]?.key === axes[1]?.key) refuse("invalid-value", `${axes[0]?.key} is varied twice.`);
  const size = axes.reduce((cells, { values }) => cells * values.length, 1);
  if (size > MOST_CELLS) refuse("too-many-cells", `That is ${size} fights, and a table holds at most ${MOST_CELLS}.`);
  const cells = axes.reduce<Layout["cells"]>(
    (rows, { values, path }) =>
      rows.flatMap((row) =>
        values.map((value) => ({ at: [...row.at, value], script: withValue(row.script, path, value) })),
      ),
    [{ at: [], script }],
  );
  const moves = settings.moves ?? (settings.runs === undefined ? Math.min(MOVES.cell, MOVES.table / size) : undefined);
  return {
    title: rulebook.view(state, undefined).title,
    fighters: namesIn(fight),
    axes: axes.map(({ key, values }) => ({ key, values })),
    cells,
    settings: { ...settings, moves, work: settings.work ?? Math.min(WORK.cell, WORK.table / size) },
  };
}

/** Every cell has the same seed, so a difference between two is less a matter of chance. */
export function workOut(
  { at, script }: Layout["cells"][number],
  shelf: Shelf,
  house: HouseRules | undefined,
  settings: Settings,
): Cell {
  const odds = attempt(() => {
    const fight = fightOf(script, shelf, house);
    const found = oddsOf(fight, settings);
    if (found.edge !== undefined || fight.entries.length > 0 || fight.setup.fighters.length !== 2) return found;
    // Where whoever is listed first goes first, the other order shows what that is worth.
    const turned = attempt(() =>
      fightOf({ ...script, fighters: (script.fighters as Fields[]).toReversed() }, shelf, house),
    );
    if (turned instanceof Refusal || ![fight, turned].every((each) => opensByTheList(each, settings))) return found;
    const [first = ""] = namesIn(fight);
    return { ...found, edge: (found.win[first] ?? 0) - (oddsOf(turned, settings).win[first] ?? 0) };
  });
  return odds instanceof Refusal ? { at, refused: odds.message } : { at, odds };
}

function opensByTheList(fight: Fight, settings: Settings): boolean {
  const [policy, dice] = [policyNamed(fight.rulebook, settings.policy), seededDice(1)];
  return Array.from({ length: 20 }, () => playOut(fight, policy, dice, 1).opener).every(
    (name) => name === namesIn(fight)[0],
  );
}

function fightOf(script: Fields, shelf: Shelf, house: HouseRules | undefined): Fight {
  return scriptFight(parseDocument(JSON.stringify(script)), shelf, house);
}
