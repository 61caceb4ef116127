import { type Assume, bonusOf } from "./doubles.ts";
import { isItem, isSpell, itemOf, type Kind, type Move } from "./moves.ts";
import type { Round } from "./rounds.ts";
import type { Stoppable } from "./schemas.ts";
import type { Deed, Gauges, Options } from "./state.ts";

/** What a turn is worked out under. */
export interface Table {
  round: Round;
  options: Options;
  assume: Assume;
}

/** The gauges of the fighter whose turn it is, and the opponent's. */
export interface Facing {
  own: Gauges;
  theirs: Gauges;
}

const PROSE_DEFENCE = 5;

const STOPPED_AS: { [Name in Kind]?: Stoppable } = {
  attack: "attacks",
  spell: "attack-spells",
  "item:attack": "attack",
  "item:drain-hp": "drain-hp",
  "item:sin-rage": "sin-rage",
};

/** Works a turn's actions out in order. Those at the `forbidden` places use up their dice and do nothing. */
export function resolve(
  table: Table,
  before: Facing,
  moves: readonly Move[],
  faces: readonly number[],
  forbidden: readonly number[] = [],
): Facing & { deeds: Deed[] } {
  // A buffer is lost when its owner's next turn begins.
  const own = { health: before.own.health, mana: before.own.mana, buffer: 0 };
  const theirs = { health: before.theirs.health, mana: before.theirs.mana, buffer: before.theirs.buffer };
  const deeds = moves.map(({ kind, mp }, place): Deed => {
    const face = faces[place] ?? 0;
    const deed: Deed = { kind, mp, face, strength: 0, times: 1, power: 0, absorbed: 0, taken: 0, gained: 0 };
    if (forbidden.includes(place)) return { ...deed, idle: "forbidden" };
    if (theirs.health === 0) return { ...deed, idle: "opponent-down" };
    deed.mp = Math.min(mp, own.mana);
    own.mana -= deed.mp;
    deed.strength = strengthOf(deed, table);
    deed.times = bonusOf(faces, place, kind, table.assume);
    deed.power = Math.floor(face * deed.strength * deed.times);
    carryOut(deed, { own, theirs }, table);
    return deed;
  });
  theirs.buffer = 0;
  return { own, theirs, deeds };
}

export function strengthOf({ kind, mp }: Move, { round, assume }: Table): number {
  if (isSpell(kind)) return mp;
  if (isItem(kind)) return round.items[itemOf(kind)]?.strength ?? assume("sinRageStrength");
  if (kind === "attack") return round.attack;
  const listed = round.defence ?? PROSE_DEFENCE;
  return listed === PROSE_DEFENCE || assume("defenceStrength") === "table" ? listed : PROSE_DEFENCE;
}

/** Changes the turn's working copies of the gauges, and writes what happened on the deed. */
function carryOut(deed: Deed, { own, theirs }: Facing, table: Table): void {
  switch (deed.kind) {
    case "defence":
      deed.gained = deed.power;
      own.buffer += deed.power;
      break;
    case "heal":
    case "item:hp":
      deed.gained = restore(own, "health", deed.power, table);
      break;
    case "item:mp":
      deed.gained = restore(own, "mana", deed.power, table);
      break;
    case "item:mp-attack":
    case "item:drain-mp":
      deed.taken = Math.min(deed.power, theirs.mana);
      theirs.mana -= deed.taken;
      if (deed.kind === "item:drain-mp") deed.gained = restore(own, "mana", deed.taken, table);
      break;
    default:
      if (theirs.buffer > 0 && bufferStops(deed.kind, table)) deed.absorbed = Math.min(deed.power, theirs.buffer);
      theirs.buffer -= deed.absorbed;
      deed.taken = Math.min(deed.power - deed.absorbed, theirs.health);
      theirs.health -= deed.taken;
      if (deed.kind === "item:drain-hp") deed.gained = restore(own, "health", deed.taken, table);
  }
}

function restore(own: Gauges, gauge: "health" | "mana", amount: number, { round, assume }: Table): number {
  const room = Math.max(0, round[gauge] - own[gauge]);
  const gained = amount <= room || assume("overheal") ? amount : room;
  own[gauge] += gained;
  return gained;
}

function bufferStops(kind: Kind, { options, assume }: Table): boolean {
  const listedAs = STOPPED_AS[kind];
  if (listedAs === undefined) return false;
  // The rules themselves say that it stops attacks and attack spells, so that much is no assumption.
  if (!isItem(kind) && options.bufferStops.includes(listedAs)) return true;
  return assume("bufferStops").includes(listedAs);
}
