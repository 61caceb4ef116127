import { refuse } from "../../../basics/refusal.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { CHALLENGES } from "../challenges.ts";
import { parsePools, strength } from "../pools.ts";
import { readWaiver } from "./agreements.ts";
import type { Bout, Move } from "./bouts.ts";
import { type Entrant, entrantOf } from "./entrants.ts";
import { hasDice } from "./lines.ts";
import { castRoles } from "./roles.ts";
import { type Sitting, stopClock } from "./sitting.ts";
import { readAnnouncements } from "./staff-post.ts";
import { type PrideReading, readTerms } from "./terms.ts";
import { bringIn, walk } from "./walk.ts";

/** The most hit and dodge dice that age and size give a lion under a year. */
const CUB_DICE = 4;
const CUB_MONTHS = 11;

export function interpret(bout: Bout, reading: PrideReading): void {
  const { roles, moves } = castRoles(bout, reading);
  const { type, rounds } = readTerms(
    moves.filter(({ fights }) => fights),
    reading,
  );
  const entrants = roles.map((role) => entrantOf(role, moves, reading));
  const [challenger, defender, ...others] = entrants;
  if (challenger === undefined || defender?.side !== 1)
    refuse("no-fight", "These posts do not show two lions on opposite sides.");
  if (CHALLENGES[type].harmsCubs)
    for (const leader of [challenger, defender]) askAboutParent(leader, others, moves, reading);
  for (const entrant of entrants) entrant.sheet.side = entrant.side === 0 ? challenger.name : defender.name;
  const terms = { ...(rounds !== undefined && { rounds }), ...(bout.summons && { summons: true }) };
  const fight = reading.start({ type, terms, fighters: [challenger.sheet, defender.sheet] });
  const sitting: Sitting = {
    bout,
    reading,
    fight,
    moves,
    entrants: new Map(entrants.map((entrant) => [entrant.name, entrant])),
    toCome: new Map(
      entrants.map(({ name, posts }) => [
        name,
        [...posts.keys()].filter((move) => move.round || hasDice(move)).reverse(),
      ]),
    ),
    refused: new Set(),
  };
  const { place } = moves[0] as Move;
  for (const entrant of others.filter(({ founder }) => founder))
    bringIn(sitting, entrant, [...entrant.posts.keys()][0]?.place ?? place);
  readWaiver(sitting);
  const whole = walk(sitting);
  if (!whole || bout.cutShort) stopClock(sitting, (moves.at(-1) as Move).place);
  readAnnouncements(sitting);
  reportEdits(moves, reading);
}

/** Only a sheet shows an age. Without one, dice as few as a cub's make it worth asking. */
function askAboutParent(
  { name, side, sheet }: Entrant,
  others: readonly Entrant[],
  moves: readonly Move[],
  reading: PrideReading,
): void {
  const helper = others.find((other) => other.side === side);
  if (helper === undefined || sheet.ageMonths !== undefined) return;
  if (sheet.dice !== undefined && strength(parsePools(sheet.dice)) > CUB_DICE) return;
  const { place } = moves.find(({ lion }) => lion === helper.name) ?? (moves[0] as Move);
  const ask = `Is ${name} a cub under a year, and ${helper.name} its parent?`;
  if (reading.choose({ topic: `parent-${name}`, place, ask, choices: ["yes", "no"] }) === "yes")
    sheet.ageMonths = CUB_MONTHS;
}

function reportEdits(moves: readonly Move[], reading: PrideReading): void {
  for (const { lion, posts } of moves.filter(({ fights }) => fights)) {
    for (const post of posts.filter(({ edited }) => edited !== undefined)) {
      reading.finding({
        code: "edited-post",
        message: `${lion}'s post was edited. Staff should check that its dice were not changed.`,
        fighter: lion,
        rule: "Changing dice that have rolled is a default; mending dice that did not roll is allowed.",
        ...placeOf(post),
      });
    }
  }
}
