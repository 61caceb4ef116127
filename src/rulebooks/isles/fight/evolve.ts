import type { EventOf, IslesEvent } from "./events.ts";
import type { Fighter, State } from "./state.ts";

function change(state: State, name: string, changes: (fighter: Fighter) => Partial<Fighter>): State {
  const fighters = state.fighters.map((each) => (each.name === name ? { ...each, ...changes(each) } : each));
  return { ...state, fighters };
}

export function evolve(state: State, event: IslesEvent): State {
  switch (event.kind) {
    case "order": {
      const fighters = state.fighters.map((fighter) => ({ ...fighter, initiative: [] }));
      const { order, opening } = event;
      return { ...state, fighters, stage: "fight", order, opening, round: 1, waiting: order };
    }
    case "stage":
      return { ...state, stage: event.stage };
    case "resumed":
      return event.taken.reduce((before, [name, taken]) => change(before, name, () => ({ taken })), state);
    case "turn":
      return { ...state, ...event.turn };
    case "turn-begun":
      return beginTurn(state, event.by);
    case "blow":
      return takeBlow(state, event);
    case "disarming":
      return { ...state, disarming: event.disarming };
    case "disarm-called":
      return undoDisarming(state, event);
    case "rearmed":
      return { ...change(state, event.by, () => ({ disarmed: undefined })), rearming: event.turn };
    case "strike":
      return event.result === "kill" ? change(state, event.target, (slain) => ({ taken: slain.maxHealth })) : state;
    case "guards": {
      const fighters = state.fighters.map((fighter) => ({ ...fighter, aside: fighter.role === "target" }));
      return { ...state, fighters, guarded: true };
    }
    case "end":
      return { ...state, ending: event.ending };
    default:
      return evolveFighter(state, event);
  }
}

function evolveFighter(state: State, event: IslesEvent): State {
  switch (event.kind) {
    case "initiative":
      return change(state, event.by, ({ initiative }) => ({ initiative: [...initiative, event.face] }));
    case "dice":
      return change(state, event.by, ({ dice }) => ({ dice: { ...dice, [event.ability]: event.set } }));
    case "approach":
      return change(state, event.by, () => ({ approach: event.exposed ? "exposed" : "quiet" }));
    case "stealth-botch":
      return change(state, event.by, ({ stealthBotches }) => ({ stealthBotches: stealthBotches + 1 }));
    case "observing":
      return change(state, event.by, () => ({ observing: { target: event.target } }));
    case "edge":
      return change(state, event.by, ({ edge }) => ({ edge: edge + event.sides }));
    case "disarmed":
      return change(state, event.target, () => ({ disarmed: "just" }));
    case "dodging":
      return change(state, event.by, () => ({ dodge: { die: event.die, avoids: event.avoids } }));
    case "hampering":
      return change(state, event.by, ({ hampering }) => ({ hampering: hampering + event.points }));
    case "halved":
      return change(state, event.by, () => ({ halved: true }));
    case "spell-held":
      return change(state, event.by, () => ({ spell: event.spell }));
    case "spell-ended":
      return change(state, event.by, () => ({ spell: undefined }));
    case "hold-used":
      return change(state, event.by, ({ holds }) => ({ holds: holds + 1 }));
    case "held":
      return change(state, event.target, () => ({ heldIn: event.heldIn }));
    case "turn-lost":
      return change(state, event.by, () => ({ dodge: undefined, halved: false }));
    case "backlash":
      return change(state, event.target, ({ taken }) => ({ taken: taken + event.damage }));
    case "healed":
      return change(state, event.target, ({ taken }) => ({ taken: taken - event.points }));
    case "out":
      return change(state, event.target, () => ({ out: event.how }));
    default:
      return state;
  }
}

/** What lasts only until a fighter's next turn is spent by it. */
function beginTurn(state: State, name: string): State {
  const spent = change(state, name, ({ disarmed }) => ({
    observing: undefined,
    dodge: undefined,
    halved: false,
    disarmed: disarmed && "still",
  }));
  return { ...spent, opening: undefined, rearming: undefined, disarming: undefined };
}

/** Any attack spends a dodge; a hampering waits for one that would hurt. */
function takeBlow(state: State, { by, target, damage, hampered }: EventOf<"blow">): State {
  const struck = change(state, target, ({ taken, hampering }) => ({
    taken: taken + damage,
    dodge: undefined,
    hampering: hampered > 0 ? 0 : hampering,
  }));
  return change(struck, by, ({ dealt }) => ({ dealt: dealt + damage }));
}

/** The proctor's call replaces what the dice gave. */
function undoDisarming(state: State, { disarming }: EventOf<"disarm-called">): State {
  const undone = disarming.disarms
    ? change(state, disarming.target, () => ({ disarmed: disarming.was }))
    : change(state, disarming.by, ({ edge }) => ({ edge: edge - 2 }));
  return { ...undone, disarming: undefined };
}
