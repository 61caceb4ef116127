import { counted, listOf } from "../../basics/wording.ts";
import type { ActionDefinition, Definition, KeyDefinition, MoveDefinition, Written } from "./file/definition.ts";
import { headed, type Point, points, said, spaced, stepsOf, titled } from "./plain-words.ts";

// The rules as a player reads them. Every figure and formula is the file's own, so the page cannot disagree with it.

export interface Article {
  name?: string;
  about?: string | undefined;
  points: Point[];
  /** The first row is the headings. */
  table?: string[][];
}

export interface Chapter {
  heading: string;
  articles: Article[];
}

function rangeOf(min: Written | undefined, max: Written | undefined): string | false {
  if (min !== undefined && max !== undefined) return `From ${said(min)} to ${said(max)}.`;
  return min !== undefined ? `At least ${said(min)}.` : max !== undefined && `At most ${said(max)}.`;
}

function keyOf([name, key]: [string, KeyDefinition]): Article {
  if (Array.isArray(key)) return { name: titled(name), points: points(`One of ${listOf(key, "or")}.`) };
  if (typeof key !== "object") return { name: titled(name), points: points(`Usually ${key}.`) };
  const { about, min, max, choices, several } = key;
  const usual = String(key.default ?? "");
  const text = points(
    rangeOf(min, max),
    choices && `One of ${listOf(choices, "or")}.`,
    several && `Any of ${listOf(several)}.`,
    usual !== "" && `Usually ${usual}.`,
  );
  return {
    name: titled(name),
    about,
    points: text.length === 0 ? [] : points(text.map((each) => each.text).join(" ")),
  };
}

function moveOf([name, move]: [string, MoveDefinition & Partial<ActionDefinition>]): Article {
  const { label = titled(name), about, target, uses, cooldown, priority, reactions = [], words } = move;
  const costs = Object.entries(move.cost).map(([gauge, cost]) => `${said(cost)} ${spaced(gauge)}`);
  const choices = Object.entries(move.choose)
    .map(keyOf)
    .map(
      (key) =>
        `Choose ${key.name?.toLowerCase()}. ${[key.about ?? [], key.points.map(({ text }) => text)].flat().join(" ")}`,
    );
  return {
    name: label,
    about,
    points: [
      ...points(
        move.if !== undefined && `Only if ${[move.if].flat().map(said).join(" and ")}.`,
        target !== undefined && target !== "none" && `Aimed at: ${spaced(target)}.`,
        costs.length > 0 && `Costs ${listOf(costs)}.`,
        uses !== undefined && `Uses in a fight: ${said(uses)}.`,
        cooldown !== undefined &&
          (cooldown === 0 ? "Once a turn." : `Turns before it can be taken again: ${said(cooldown)}.`),
        move.free && "It does not use up your turn.",
        priority !== undefined && `Priority ${said(priority)}: the higher takes effect first.`,
        ...choices,
      ),
      ...stepsOf(move.before),
      ...points(reactions.length > 0 && `The target may answer with ${listOf(reactions.map(spaced), "or")}.`),
      ...stepsOf(move.do),
      ...points(
        words.length > 0 &&
          `In a post, write ${listOf(
            words.map((word) => `"${word}"`),
            "or",
          )}.`,
      ),
    ],
  };
}

function effectOf([name, effect]: [string, Definition["effects"][string]]): Article {
  const { about, lasts, stacks, skips, forbids, adds } = effect;
  const again = {
    refresh: "starts its time afresh",
    extend: "adds to its time",
    keep: "leaves its time as it is",
    separate: "has a time of its own",
  }[effect.repeated];
  return {
    name: titled(name),
    about,
    points: points(
      lasts === undefined
        ? "It lasts for the whole fight."
        : `${effect.countsDown === "roundEnds" ? "Rounds" : "Turns"} that it lasts: ${said(lasts)}. Another dose ${again}.`,
      stacks > 1 && `It stacks up to ${stacks} times.`,
      skips && "You lose your turns.",
      forbids.length > 0 && `You cannot use ${listOf(forbids.map(spaced), "or")}.`,
      ...Object.entries(adds).map(
        ([key, amount]) => `Your ${spaced(key)} is ${Math.abs(amount)} ${amount < 0 ? "lower" : "higher"}.`,
      ),
      headed("When your turn starts:", effect.turnStarts),
      headed("When your turn ends:", effect.turnEnds),
      headed("When a round ends:", effect.roundEnds),
      headed("When it runs out:", effect.expires),
    ),
  };
}

function gaugeOf([name, gauge]: [string, Definition["gauges"][string]]): Article {
  if (typeof gauge !== "object") return { name: titled(name), points: points(`Starts at ${said(gauge)}.`) };
  const { about, start, min, max, choices, shared } = gauge;
  return {
    name: titled(name),
    about,
    points: points(
      start !== undefined && `Starts at ${said(start)}.`,
      rangeOf(min, max),
      choices && `One of ${listOf(choices, "or")}.`,
      shared && "There is one for the whole fight.",
    ),
  };
}

const ORDERS = {
  listed: "Fighters take turns in the order in which they are listed.",
  "first-to-act": "Whoever acts first starts, and that order holds.",
  any: "In each round everyone acts once, in any order.",
  together: "In each round everyone acts once, and all of it happens at the same moment.",
  secret: "In each round everyone chooses in secret, and the moves are revealed together.",
};

function turnsOf({ turns, when, fighters, posts }: Definition): Article {
  const { order, initiative, every, tieBreak, repeats } = turns;
  const { hours, late, misses, minWords } = posts;
  return {
    points: points(
      typeof fighters === "number"
        ? `A fight is for ${fighters} fighters.`
        : `A fight is for ${fighters.min} to ${fighters.max} fighters.`,
      initiative === undefined
        ? ORDERS[order]
        : `Initiative is ${said(initiative)}, settled once a ${every}. The highest goes first.`,
      initiative !== undefined && order !== "listed" && ORDERS[order],
      tieBreak !== undefined && `Between equals, ${said(tieBreak)} decides.`,
      !repeats && "Nobody may take the same action two rounds running.",
      headed("When the fight starts:", when.fightStarts),
      headed("When a round starts:", when.roundStarts),
      headed("When your turn starts:", when.turnStarts),
      headed("When your turn ends:", when.turnEnds),
      headed("When a round ends:", when.roundEnds),
      Boolean(hours) &&
        `Hours for each post: ${said(hours ?? 0)}. Whoever is late loses ${late === "default" ? "the fight" : `the turn, and the fight after ${counted(misses, "turn")} in a row`}.`,
      Boolean(minWords) && `Fewest words in a post: ${said(minWords ?? 0)}.`,
    ),
  };
}

function endOf({ end: { out, wins, draw, rounds, best, tie, allOut }, when, gauges }: Definition): Article {
  const level = {
    draw: "it is a draw",
    "play-on": "they play on",
    first: "the first listed wins",
    last: "the last listed wins",
  }[tie];
  return {
    points: points(
      out === undefined
        ? Object.keys(gauges).some((name) => /^(?:health|hp)$/i.test(name)) &&
            "You are out when you have no health left."
        : `You are out when ${said(out)}.`,
      headed("Before you go out:", when.falls),
      "The last side left in the fight wins.",
      wins !== undefined && `Your side wins when ${said(wins)}.`,
      draw !== undefined && `It is a draw when ${said(draw)}.`,
      Boolean(rounds) && `The last round is ${said(rounds ?? 0)}. If the sides are level after it, ${level}.`,
      best !== undefined && `Sides are compared by ${[best].flat().map(said).join(", then by ")}.`,
      allOut === "draw"
        ? "If the last sides go out together, it is a draw."
        : "If the last sides go out together, they are compared.",
    ),
  };
}

function tableOf([name, table]: [string, Record<string, unknown>]): Article {
  const rows = Object.entries(table).sort(([a], [b]) => Number.parseFloat(a) - Number.parseFloat(b) || 0);
  const isRow = (cell: unknown): cell is Record<string, unknown> => typeof cell === "object" && cell !== null;
  const listed = Array.isArray(table.columns) ? table.columns.map(String) : undefined;
  const cellOf = (cell: unknown): string => (isRow(cell) ? JSON.stringify(cell) : String(cell ?? ""));
  const body = rows.filter(([key]) => listed === undefined || key !== "columns");
  const columns = [...new Set(body.flatMap(([, row]) => (isRow(row) ? Object.keys(row) : [])))];
  if (columns.length === 0)
    return {
      name: titled(name),
      points: [],
      table: [["For", "Gives"], ...body.map(([key, cell]) => [key, cellOf(cell)])],
    };
  const square = body.every(([, row]) => Array.isArray(row) && row.length === body.length);
  const headings = listed ?? (square ? body.map(([key]) => key) : columns);
  return {
    name: titled(name),
    points: [],
    table: [
      ["For", ...headings],
      ...body.map(([key, row]) => [key, ...columns.map((column) => cellOf(isRow(row) ? row[column] : row))]),
    ],
  };
}

export function guideOf(definition: Definition): Chapter[] {
  const {
    types,
    sheet,
    checks,
    terms,
    gauges,
    derived,
    actions,
    reactions,
    effects,
    routines,
    tables,
    rewards,
    wounds,
    leftToStaff,
  } = definition;
  const listed = (lines: readonly string[]): Article[] => (lines.length === 0 ? [] : [{ points: points(...lines) }]);
  const chapters: Record<string, Article[]> = {
    "Kinds of fight": Object.entries(types).map(([name, about]) => ({ name: titled(name), about, points: [] })),
    "Your sheet": [...Object.entries(sheet).map(keyOf), ...listed(checks.map(({ otherwise }) => otherwise))],
    "Terms to agree": Object.entries(terms).map(keyOf),
    "What is kept count of": [
      ...Object.entries(gauges).map(gaugeOf),
      ...Object.entries(derived).map(([name, formula]) => ({
        name: titled(name),
        points: points(`It is ${said(formula)}.`),
      })),
    ],
    Turns: [turnsOf(definition)],
    Actions: Object.entries(actions).map(moveOf),
    Reactions: Object.entries(reactions).map(moveOf),
    Effects: Object.entries(effects).map(effectOf),
    "Shared steps": Object.entries(routines).map(([name, steps]) => ({ name: titled(name), points: stepsOf(steps) })),
    Tables: Object.entries(tables).map(tableOf),
    "How a fight ends": [endOf(definition)],
    Afterwards: [
      ...listed(Object.entries(rewards).map(([name, formula]) => `You gain ${spaced(name)}: ${said(formula)}.`)),
      ...Object.entries(wounds).map(([name, wound]) => ({
        name: titled(name),
        about: wound.about,
        points: points(
          `You get it if ${said(wound.if)}.`,
          `Days that it lasts: ${said(wound.days)}.`,
          wound.bars && "You cannot start a fight while you have it.",
        ),
      })),
    ],
    "Left to staff": listed(leftToStaff),
  };
  return Object.entries(chapters).flatMap(([heading, articles]) =>
    articles.length > 0 ? [{ heading, articles }] : [],
  );
}
