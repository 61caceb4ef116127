import { copyFighter, copyState } from "./copy.ts";
import type { EventNamed, ProctorEvent } from "./events.ts";
import { type Fighter, fighterNamed, type State } from "./state.ts";

/** Team tactics show over this many rounds. */
export const ROUNDS_OF_AIMS = 3;

const NOTHING_OWED = { honorStrike: undefined, extraDice: undefined, reroll: undefined };

/** Everything below changes the new state, which nobody else has seen yet. */
export function evolve(state: State, event: ProctorEvent): State {
  const next = copyState(state);
  apply(next, event);
  if ("faces" in event) {
    for (const face of event.faces) next.fingerprint = checksum(next.fingerprint, face);
    next.diceRolled += event.faces.length;
  }
  return next;
}

/** Small enough that no product loses a digit. */
const MODULUS = 17_592_186_044_399;

/** The remainder is spelt out, as % is slow on numbers this large. */
function checksum(sum: number, face: number): number {
  const whole = sum * 257 + face;
  return whole - Math.floor(whole / MODULUS) * MODULUS;
}

/** A fighter who may be changed: the old one belongs to earlier states too. */
function own(state: State, name: string): Fighter {
  const shared = fighterNamed(state, name);
  const fighter = copyFighter(shared);
  state.fighters[state.fighters.indexOf(shared)] = fighter;
  return fighter;
}

function change(state: State, name: string, how: (fighter: Fighter) => Partial<Fighter>): void {
  const fighter = own(state, name);
  Object.assign(fighter, how(fighter));
}

function apply(state: State, event: ProctorEvent): void {
  switch (event.kind) {
    case "go":
      return void useGo(state, event);
    case "blow":
      attacked(state, event);
      return void land(state, event.by, event.target, event.total);
    case "round":
      state.round = event.round;
      return;
    case "initiative":
      return void change(state, event.by, ({ initiative }) => ({ initiative: [...initiative, ...event.faces] }));
    case "order":
      return void Object.assign(state, { phase: "fighting", order: event.order });
    case "placed":
      return void Object.assign(state, { order: state.order.toSpliced(event.place, 0, event.by) });
    case "position":
      return void takeUp(state, event);
    case "phase":
      return void Object.assign(state, { phase: event.phase });
    case "overtime":
      return void Object.assign(state, { overtime: true });
    case "clock":
      return void Object.assign(state, { clock: event.at });
    case "dice-known":
      return void change(state, event.by, () => ({ dice: event.dice, health: event.health }));
    case "stated":
      return void change(state, event.by, () => ({ stated: { round: event.round, items: event.items } }));
    case "wasted":
      return void attacked(state, event);
    case "reroll-owed":
      return void change(state, event.by, () => ({ reroll: event.parts }));
    case "item-failed":
      return void change(state, event.owner, ({ items }) => ({
        items: items.map((item) => (item.number === event.item ? { ...item, failedIn: event.round } : item)),
      }));
    case "selfies":
      if (event.scorer !== undefined) own(state, event.scorer).score += event.change;
      return void hurt(state, event.by, event.points);
    case "instant":
      return void land(state, event.by, event.target, event.raise);
    case "double":
      return void change(state, event.by, () => ({ extraDice: event.dice }));
    case "out":
      return void change(state, event.name, ({ damage, health }) => ({
        ...NOTHING_OWED,
        status: "out",
        dead: event.dead,
        outIn: event.round,
        damage: event.subdued ? damage : Math.max(damage, health),
      }));
    case "honor-strike-owed":
      return void change(state, event.name, () => ({ honorStrike: "now", hadHonorStrike: true }));
    case "shifted":
      return void change(state, event.by, () => ({ dice: event.dice, health: event.health, mayShift: false }));
    case "healed":
      return void change(state, event.target, ({ damage }) => ({ damage: damage - event.points }));
    case "missed":
      return void change(state, event.by, (fighter) => miss(fighter, event));
    case "departed":
      return void change(state, event.name, ({ dead }) => ({
        ...NOTHING_OWED,
        status: event.how,
        dead: dead || event.dead,
      }));
    case "warned":
      return void change(state, event.name, () => ({ warnings: event.warning }));
    case "perceived":
      return void change(state, event.by, ({ lookedFor, aware }) => ({
        lookedFor: [...lookedFor, event.assassin],
        aware: aware || event.total >= event.needs,
      }));
    case "perception-waived":
      return void change(state, event.by, ({ lookedFor }) => ({ lookedFor: [...lookedFor, ...event.assassins] }));
    case "escape-roll":
    case "stayed":
      return void change(state, event.by, () => ({ cornered: true }));
    case "truce-asked":
      return void change(state, event.by, () => ({ wantsTruce: true }));
    case "joined":
      return void state.fighters.push(event.fighter);
    case "ended":
      return void Object.assign(state, { ending: event.ending });
    case "random-target":
    case "discarded":
    case "passed":
    case "engaged":
      return;
    default:
      event satisfies never;
  }
}

function takeUp(state: State, { fighters, order, round }: EventNamed<"position">): void {
  const placed = state.fighters.map((fighter) => {
    const given = fighters.find(({ name }) => name === fighter.name);
    return { ...fighter, ...NOTHING_OWED, ...given, taken: given?.damage ?? fighter.taken };
  });
  Object.assign(state, { phase: "fighting", order, round, fighters: placed });
}

function useGo(state: State, { by, go, round }: EventNamed<"go">): void {
  const fighter = own(state, by);
  fighter.honorStrike = undefined;
  fighter.extraDice = undefined;
  fighter.reroll = undefined;
  if (go === "first-strike") {
    fighter.hadFirstStrike = true;
    return;
  }
  fighter.missedInARow = 0;
  // A turn taken early, which the proctor lets stand, uses up the next one.
  fighter.playedIn = Math.max(round, go === "turn" ? fighter.playedIn + 1 : fighter.playedIn);
  if (go !== "turn") return;
  // Once play has moved on, an honor strike waits for its owner's turn.
  for (const { name, honorStrike } of state.fighters) if (honorStrike) own(state, name).honorStrike = "on-turn";
}

function miss(fighter: Fighter, { round, counts }: EventNamed<"missed">): Partial<Fighter> {
  const missed = counts ? 1 : 0;
  return {
    ...NOTHING_OWED,
    playedIn: round,
    missedTurns: fighter.missedTurns + missed,
    missedInARow: fighter.missedInARow + missed,
  };
}

/** An attack also withdraws every request for a truce. */
function attacked(state: State, { by, target, round }: EventNamed<"blow" | "wasted">): void {
  for (const { name, wantsTruce } of state.fighters) if (wantsTruce) own(state, name).wantsTruce = false;
  const attacker = own(state, by);
  attacker.attackedIn = round;
  // Only a free-for-all is watched for team tactics.
  if (state.format !== "mass" || attacker.aims.at(-1)?.round === round) return;
  attacker.aims = [...attacker.aims, { round, target }].slice(-ROUNDS_OF_AIMS);
}

function land(state: State, by: string, target: string, points: number): void {
  own(state, by).score += points;
  hurt(state, target, points);
}

function hurt(state: State, name: string, points: number): void {
  if (state.goal.to !== "health") return;
  const fighter = own(state, name);
  fighter.damage += points;
  fighter.taken += points;
}
