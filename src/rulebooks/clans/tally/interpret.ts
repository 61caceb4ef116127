import { refuse } from "../../../basics/refusal.ts";
import type { Sighting } from "../../../referee/reading.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { learnArmour } from "./armour.ts";
import { Bout } from "./bout.ts";
import { learnBuild } from "./builds.ts";
import type { RolledTurn } from "./dice.ts";
import { type ClansReading, type Fighter, fightersIn, placeOfTurn } from "./fighters.ts";
import { isSave, readRolled } from "./rolled.ts";
import { saysOnly } from "./sense.ts";
import { takeSides } from "./sides.ts";
import { Sums } from "./sums.ts";
import { hasDice } from "./throws.ts";
import type { Player, Turn } from "./turns.ts";
import { withFaces, withRollers } from "./unread.ts";
import { readUnrolled } from "./unrolled.ts";

export interface ClansSighting extends Sighting {
  players: Player[];
  /** Absent when the posts have not been read yet. */
  turns?: Turn[];
  /** The type that a heading names. */
  headed?: string | undefined;
}

export function interpret(sighting: ClansSighting, reading: ClansReading): void {
  const { posts, players } = sighting;
  const anonymous = posts.some((post) => post.author === "" && hasDice(post));
  const turns = (anonymous ? undefined : sighting.turns) ?? withRollers(posts, players, reading);
  const { bout, end } = readTurns(turns, reading, sighting.headed);
  reportEdits(bout, turns.slice(0, end));
  const extra = turns.slice(end).find(({ lead, sense }) => lead !== undefined && !saysOnly(sense, "heal"));
  if (extra === undefined) return;
  const { name } = bout.fighterOf(extra);
  const message = `The fight was already over when ${name} rolled here, so nothing from here on counts.`;
  const remark = { code: "fight-over", message, fighter: name, ...placeOfTurn(extra) };
  if (bout.upset || saysOnly(extra.sense, "death-save")) reading.note(remark);
  else reading.finding(remark);
}

/** Reads turns until the fight has ended and someone rolls on. `end` is the first turn that was not read. */
export function readTurns(
  written: readonly Turn[],
  reading: ClansReading,
  headed?: string,
): { bout: Bout; end: number } {
  const bout = open(
    written.map((turn) => withFaces(turn, reading)),
    reading,
    headed,
  );
  const sums = new Sums(bout);
  for (const [at, turn] of bout.turns.entries()) {
    bout.at = at;
    const over = bout.fight.ending !== undefined;
    if (over && turn.lead !== undefined && !turn.reroll && !isSave(bout, turn)) return { bout, end: at };
    sums.open(turn);
    const before = bout.state;
    if (turn.lead === undefined) readUnrolled(bout, turn);
    else readRolled(bout, turn as RolledTurn);
    // A roll that is rolled again leaves no sum to check.
    if (!over && !bout.next(({ lead }) => lead !== undefined)?.reroll && !turn.reroll) sums.check(turn, before);
  }
  return { bout, end: bout.turns.length };
}

function open(turns: readonly Turn[], reading: ClansReading, headed: string | undefined): Bout {
  const fighters = fightersIn(turns, reading);
  if (fighters.length < 2) refuse("no-fight", "Only one fighter rolls here, and a fight needs two.");
  for (const fighter of fighters) learnBuild(fighter, fighters, turns, reading);
  takeSides(fighters, reading);
  for (const fighter of fighters) learnArmour(fighter, fighters, turns, reading);
  const saves = turns.some(({ lead, sense }) => lead !== undefined && saysOnly(sense, "death-save"));
  const type = reading.given.type ?? typeOf(fighters, saves || reading.given.terms.deathSaves === true, headed);
  // A sheet may be partial or absent, so the fight starts with stand-ins and is told at once what is really known.
  const standIns = fighters.map(({ name, side }) => ({ name, side, moons: 0 }));
  const fight = reading.start({ type, terms: { deathSaves: saves && type !== "duel" }, fighters: standIns });
  const bout = new Bout(reading, fight, fighters, turns);
  for (const fighter of fighters) {
    const { name, sheet, build } = fighter;
    bout.learn(fighter, Math.max(0, (build.maxHealth ?? 0) - (sheet?.health ?? Infinity)));
    const message = `${name} has no sheet, so its figures were read from its posts and its dice.`;
    if (sheet === undefined) reading.note({ code: "no-sheet", message, fighter: name });
  }
  return bout;
}

function typeOf(fighters: readonly Fighter[], saves: boolean, headed: string | undefined): string {
  if (fighters.some(({ build }) => build.kind === "predator")) return "encounter";
  return fighters.length > 2 || saves || headed === "battle" ? "battle" : "duel";
}

function reportEdits(bout: Bout, turns: readonly Turn[]): void {
  const acted = new Set(bout.fight.entries.map(({ place }) => place?.line));
  for (const turn of turns.filter((each) => each.lead !== undefined || acted.has(placeOfTurn(each).line))) {
    const { name } = bout.fighterOf(turn);
    const told = turn.texts.filter(({ voice, declared }) => voice === "story" || declared).map(({ post }) => post);
    for (const post of [...told, turn.lead?.post]) {
      if (post?.edited === undefined) continue;
      const message = `${name}'s post was edited. That does not show that its dice or its action changed; staff may want to look.`;
      bout.reading.finding({ code: "edited-post", message, fighter: name, ...placeOf(post) });
    }
  }
}
