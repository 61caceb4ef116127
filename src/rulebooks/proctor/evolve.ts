import type { EventNamed, ProctorEvent } from "./events.ts";
import type { Fighter, State } from "./state.ts";

/** Team tactics show over this many rounds. */
export const ROUNDS_OF_AIMS = 3;

const NOTHING_OWED = { honorStrike: undefined, extraDice: undefined, reroll: undefined };

export function evolve(state: State, event: ProctorEvent): State {
  const next = apply(state, event);
  if (!("faces" in event)) return next;
  const fingerprint = event.faces.reduce(checksum, state.fingerprint);
  return { ...next, fingerprint, diceRolled: state.diceRolled + event.faces.length };
}

/** The modulus is small enough that no product loses a digit. */
function checksum(sum: number, face: number): number {
  return (sum * 257 + face) % 17_592_186_044_399;
}

function change(state: State, name: string | undefined, how: (fighter: Fighter) => Partial<Fighter>): State {
  return { ...state, fighters: state.fighters.map((each) => (each.name === name ? { ...each, ...how(each) } : each)) };
}

function apply(state: State, event: ProctorEvent): State {
  switch (event.kind) {
    case "initiative":
      return change(state, event.by, ({ initiative }) => ({ initiative: [...initiative, ...event.faces] }));
    case "order":
      return { ...state, phase: "fighting", order: event.order };
    case "placed":
      return { ...state, order: state.order.toSpliced(event.place, 0, event.by) };
    case "position":
      return takeUp(state, event);
    case "phase":
      return { ...state, phase: event.phase };
    case "round":
      return { ...state, round: event.round };
    case "overtime":
      return { ...state, overtime: true };
    case "clock":
      return { ...state, clock: event.at };
    case "dice-known":
      return change(state, event.by, () => ({ dice: event.dice, health: event.health }));
    case "go":
      return useGo(state, event);
    case "stated":
      return change(state, event.by, () => ({ stated: { round: event.round, items: event.items } }));
    case "blow":
      return land(attacked(state, event), event.by, event.target, event.total);
    case "wasted":
      return attacked(state, event);
    case "reroll-owed":
      return change(state, event.by, () => ({ reroll: event.parts }));
    case "item-failed":
      return change(state, event.owner, ({ items }) => ({
        items: items.map((item) => (item.number === event.item ? { ...item, failedIn: event.round } : item)),
      }));
    case "selfies":
      return hurt(score(state, event.scorer, event.change), event.by, event.points);
    case "instant":
      return land(state, event.by, event.target, event.raise);
    case "double":
      return change(state, event.by, () => ({ extraDice: event.dice }));
    case "out":
      return change(state, event.name, ({ damage, health }) => ({
        ...NOTHING_OWED,
        status: "out",
        dead: event.dead,
        outIn: event.round,
        damage: event.subdued ? damage : Math.max(damage, health),
      }));
    case "honor-strike-owed":
      return change(state, event.name, () => ({ honorStrike: "now", hadHonorStrike: true }));
    case "shifted":
      return change(state, event.by, () => ({ dice: event.dice, health: event.health, mayShift: false }));
    case "healed":
      return change(state, event.target, ({ damage }) => ({ damage: damage - event.points }));
    case "missed":
      return change(state, event.by, (fighter) => miss(fighter, event));
    case "departed":
      return change(state, event.name, ({ dead }) => ({
        ...NOTHING_OWED,
        status: event.how,
        dead: dead || event.dead,
      }));
    case "warned":
      return change(state, event.name, () => ({ warnings: event.warning }));
    case "perceived":
      return change(state, event.by, ({ lookedFor, aware }) => ({
        lookedFor: [...lookedFor, event.assassin],
        aware: aware || event.total >= event.needs,
      }));
    case "perception-waived":
      return change(state, event.by, ({ lookedFor }) => ({ lookedFor: [...lookedFor, ...event.assassins] }));
    case "escape-roll":
    case "stayed":
      return change(state, event.by, () => ({ cornered: true }));
    case "truce-asked":
      return change(state, event.by, () => ({ wantsTruce: true }));
    case "joined":
      return { ...state, fighters: [...state.fighters, event.fighter] };
    case "ended":
      return { ...state, ending: event.ending };
    case "random-target":
    case "discarded":
    case "passed":
    case "engaged":
      return state;
  }
}

function takeUp(state: State, { fighters, order, round }: EventNamed<"position">): State {
  const placed = state.fighters.map((fighter) => {
    const given = fighters.find(({ name }) => name === fighter.name);
    return { ...fighter, ...NOTHING_OWED, ...given, taken: given?.damage ?? fighter.taken };
  });
  return { ...state, phase: "fighting", order, round, fighters: placed };
}

function useGo(state: State, { by, go, round }: EventNamed<"go">): State {
  if (go === "first-strike") return change(state, by, () => ({ ...NOTHING_OWED, hadFirstStrike: true }));
  const used = change(state, by, ({ playedIn }) => ({
    ...NOTHING_OWED,
    missedInARow: 0,
    // A turn taken early, which the proctor lets stand, uses up the next one.
    playedIn: Math.max(round, go === "turn" ? playedIn + 1 : playedIn),
  }));
  if (go !== "turn") return used;
  // Once play has moved on, an honor strike waits for its owner's turn.
  const fighters = used.fighters.map(
    (each): Fighter => (each.honorStrike ? { ...each, honorStrike: "on-turn" } : each),
  );
  return { ...used, fighters };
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
function attacked(state: State, { by, target, round }: EventNamed<"blow" | "wasted">): State {
  const fighters = state.fighters.map((each) => (each.wantsTruce ? { ...each, wantsTruce: false } : each));
  return change({ ...state, fighters }, by, ({ aims }) => ({
    attackedIn: round,
    aims: aims.at(-1)?.round === round ? aims : [...aims, { round, target }].slice(-ROUNDS_OF_AIMS),
  }));
}

function land(state: State, by: string, target: string, points: number): State {
  return hurt(score(state, by, points), target, points);
}

function score(state: State, name: string | undefined, points: number): State {
  return change(state, name, (fighter) => ({ score: fighter.score + points }));
}

function hurt(state: State, name: string, points: number): State {
  if (state.goal.to !== "health") return state;
  return change(state, name, ({ damage, taken }) => ({ damage: damage + points, taken: taken + points }));
}
