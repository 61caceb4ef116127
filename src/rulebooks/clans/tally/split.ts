import { attempt, Refusal } from "../../../basics/refusal.ts";
import { blankPapers, marginOf } from "../../../referee/desk.ts";
import { Fight } from "../../../referee/fight.ts";
import type { Context } from "../../../referee/reading.ts";
import type { Rulebook } from "../../../referee/rulebook.ts";
import { parseSetup } from "../../../referee/setup.ts";
import type { ClansKinds } from "../kinds.ts";
import type { ClansReading } from "./fighters.ts";
import { readTurns } from "./interpret.ts";
import { playerOf } from "./players.ts";
import { saysOnly } from "./sense.ts";
import { attackedIn } from "./targets.ts";
import { acts, type Turn, tellsStory } from "./turns.ts";
import { NEW_FIGHT } from "./vocabulary.ts";

/** A fight that has not ended after so many turns is not looked into for a second one. */
const LONGEST_TRIAL = 300;
const SHORT_TRIAL = 50;
/** With no word of a new fight, so many rolls after the end are one, and fewer are players who miscounted. */
const SHORTEST_REMATCH = 6;

export interface Finder {
  rulebook: Rulebook<ClansKinds>;
  context: Context<ClansKinds>;
}

/** Cuts a run of turns into fights: where the cast changes, and where the dice end one and more follow. */
export function splitFights(turns: readonly Turn[], finder: Finder): Turn[][] {
  const fights: Turn[][] = [];
  for (let from = 0; from < turns.length; ) {
    const within = (count: number): number | undefined => firstFight(turns.slice(from, from + count), finder);
    // Most fights are short, and a log of many should not pay for a long look at each.
    const short = turns.length - from > LONGEST_TRIAL ? within(SHORT_TRIAL) : undefined;
    const length =
      short !== undefined && short < SHORT_TRIAL / 2 ? short : (within(LONGEST_TRIAL) ?? turns.length - from);
    fights.push(turns.slice(from, from + length));
    from += length;
  }
  return fights;
}

function firstFight(turns: readonly Turn[], finder: Finder, joined: readonly string[] = []): number | undefined {
  const change = castChange(turns, joined, finder);
  const own = turns.slice(0, change);
  const end = trial(own, finder);
  const newcomer = turns[own.length]?.author;
  // A cat that has been in the story of an unfinished fight is joining it.
  if (newcomer && end === undefined && own.some((turn) => turn.author === newcomer && tellsStory(turn))) {
    return firstFight(turns, finder, [...joined, newcomer]);
  }
  if (end !== undefined) {
    const rest = own.slice(end).filter(({ lead, sense }) => lead && !saysOnly(sense, "heal", "death-save"));
    const rollers = new Set(rest.map(({ author }) => author));
    const again = rest.length >= SHORTEST_REMATCH || (tellsOfTheEnd(own, end) && rollers.size > 1);
    const whole = (): boolean => rollers.size > 1 && trial(own.slice(end), finder) !== undefined;
    if (again || whole() || (change !== undefined && rest.length > 0)) return end;
  }
  const announced = own.findIndex((turn, at) => at > 3 && turn.lead !== undefined && announcesAnother(turn));
  if (announced > 0 && (end === undefined || announced < end)) return announced;
  if (change === undefined || end !== undefined) return change;
  const staying = new Set(firstRolls(turns.slice(change)));
  const last = own.findLastIndex((turn) => acts(turn) && !staying.has(turn.author));
  // A last attack, and the words of the cat that it fell on, are still the old fight's.
  const answered = own.slice(last + 1, last + 3).findLastIndex(({ author }) => !staying.has(author));
  return last + answered + 2 || change;
}

/** "gg", "Ashfur wins", or a cat at 0/40. */
const OVER = /\b(?:gg|wins|0 ?\/ ?\d0)\b/i;

function turnsAround(turns: readonly Turn[], end: number): Turn[] {
  return turns.slice(Math.max(0, end - 2), end + 1);
}

function saysItIsOver({ texts }: Turn): boolean {
  return texts.some(({ text }) => NEW_FIGHT.test(text) || OVER.test(text));
}

/** Whether the players themselves mark an end just before this turn. */
function tellsOfTheEnd(turns: readonly Turn[], end: number): boolean {
  return turnsAround(turns, end).some((turn) => turn.sense.firm.has("fall") || saysItIsOver(turn));
}

/** A heading, rather than a wish for a rematch some day. */
function announcesAnother({ texts, opening }: Turn): boolean {
  return texts
    .slice(0, opening)
    .some(({ text }) => text.split("\n").some((line) => NEW_FIGHT.exec(line.replace(/^\W+/, ""))?.index === 0));
}

/** The first turn of a newcomer who starts another fight, rather than joining this one. */
function castChange(turns: readonly Turn[], joined: readonly string[], finder: Finder): number | undefined {
  const { context } = finder;
  const cast = new Set(joined);
  let posts = 0;
  for (const [at, turn] of turns.entries()) {
    if (!acts(turn)) continue;
    if (!cast.has(turn.author) && cast.size >= 2 && turn.lead !== undefined) {
      const around = firstRolls(turns.slice(at));
      const staying = [...cast].filter(
        (author) => around.includes(author) || isAttacked(author, turns.slice(at, at + 6), finder),
      );
      const sided = context.sheet(turn.author)?.side !== undefined || (context.given.type ?? "duel") !== "duel";
      const settled = posts >= 2 * cast.size || (staying.length === 0 && around.length >= 4);
      if (settled && staying.length < (sided ? 1 : 2)) return at;
    }
    cast.add(turn.author);
    posts++;
  }
  return undefined;
}

/** A cat that only takes its blows rolls nothing, and is in the fight all the same. */
function isAttacked(author: string, turns: readonly Turn[], finder: Finder): boolean {
  const authors = new Set([author, ...turns.map((turn) => turn.author)]);
  const players = [...authors].map((each) => playerOf(each, finder));
  return players.some((attacker) => {
    const own = turns.filter((turn) => turn.author === attacker.author);
    return attackedIn(own, attacker, players).some((target) => target.author === author);
  });
}

/** Who rolls, from a newcomer's first roll to about its third. */
function firstRolls(turns: readonly Turn[]): string[] {
  const rollers = turns.filter(({ lead }) => lead !== undefined).map(({ author }) => author);
  const third = rollers.flatMap((author, at) => (author === rollers[0] ? [at] : []))[2];
  return rollers.slice(0, Math.max(6, third ?? 12));
}

/** Where the likeliest reading of these turns ends the fight. If it had to guess, the players must mark that end too. */
function trial(turns: readonly Turn[], { rulebook, context }: Finder): number | undefined {
  const { options } = context;
  let guessed = false;
  const reading: ClansReading = {
    ...context,
    ...marginOf(blankPapers(), options),
    earlier: [],
    choose({ choices }) {
      guessed ||= new Set(choices).size > 1;
      return choices[0] as (typeof choices)[number];
    },
    start: (raw) => {
      const general = rulebook as unknown as Rulebook;
      return new Fight(general, parseSetup(general, raw, options)) as unknown as Fight<ClansKinds>;
    },
  };
  const actors = new Set(turns.filter(acts).map(({ author }) => author));
  const cast = turns.filter(({ author }) => actors.has(author));
  const read = attempt(() => readTurns(cast, reading));
  if (read instanceof Refusal || read.bout.fight.ending === undefined) return undefined;
  const next = cast[read.end];
  const end = next === undefined ? turns.length : turns.indexOf(next);
  if (!guessed) return end;
  // In a crowd a fall need not be the end, so only words of the end will do.
  const marked = actors.size === 2 ? tellsOfTheEnd(turns, end) : turnsAround(turns, end).some(saysItIsOver);
  return marked ? end : undefined;
}
