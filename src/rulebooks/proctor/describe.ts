import { counted, listOf } from "../../basics/wording.ts";
import type { Board, Check, EventNamed, ProctorEvent } from "./events.ts";
import { nameOfGo } from "./fight/claim.ts";
import { makeHand } from "./hand.ts";
import type { Departure } from "./state.ts";

const DEPARTURES: Record<Departure, string> = {
  left: "leaves",
  removed: "is taken off the list",
  disqualified: "is disqualified",
  escaped: "gets away",
};

export function describe(event: ProctorEvent): string | undefined {
  switch (event.kind) {
    case "initiative":
      return `${event.by} ${event.again ? "re-rolls" : "rolls"} ${event.faces.join(" ")} for initiative.`;
    case "order":
      return `The order is ${event.order.join(", ")}.`;
    case "position":
      return describePosition(event);
    case "overtime":
      return `Tied at ${event.score}, so another full round is fought.`;
    case "random-target":
      return `${event.by} rolls ${event.faces.join(" ")} for a target: ${event.target}.`;
    case "blow":
      return describeBlow(event);
    case "wasted":
      return `${event.by}'s ${event.faces.join(" ")} is wasted: ${event.target} cannot be attacked.`;
    case "discarded":
      return `${event.by}'s ${event.faces.join(" ")} does not count: ${event.why.replaceAll("-", " ")}.`;
    case "item-failed":
      return `${event.owner}'s ${event.label} fails.`;
    case "selfies":
      return `${event.by} takes ${counted(event.points, "selfie")}. ${describeBoard(event.board)}`;
    case "instant":
      return `${event.by} rolls an instant${event.raise > 0 ? `, which counts for ${event.raise} more` : ""}.`;
    case "double":
      return `${event.by} rolled a double, which earns another roll.`;
    case "out":
      return `${event.name} is ${event.dead ? "dead" : event.subdued ? "subdued" : "out"}.`;
    case "honor-strike-owed":
      return `${event.name} has an honor strike to take.`;
    case "passed":
      return `${event.by} does not take the ${nameOfGo(event.go)}.`;
    case "shifted":
      return `${event.by} spends the turn changing to ${makeHand(event.dice)}.`;
    case "healed":
      return `${event.by} rolls ${event.faces.join(" ")} to heal: ${event.working}. ${describeBoard(event.board)}`;
    case "missed":
      return `${event.by} ${event.why === "absent" ? "is not in the room" : "runs out of time"}, and loses the turn.`;
    case "departed":
      return `${event.name} ${DEPARTURES[event.how]}${event.dead ? ", and so is dead" : ""}.`;
    case "warned":
      return `Warning ${event.warning} for ${event.name}: ${event.reason}`;
    case "perceived":
      return `${event.by} ${describeCheck(event, `spots ${event.assassin}`, `does not spot ${event.assassin}`)}`;
    case "perception-waived":
      return `${event.by} does not roll to spot ${listOf(event.assassins, "or")}.`;
    case "escape-roll":
      return `${event.by} ${describeCheck(event, "makes the escape roll", "fails the escape roll")}`;
    case "stayed":
      return `${event.by} does not try to escape.`;
    case "engaged":
      return `${event.by} chooses to fight.`;
    case "truce-asked":
      return `${event.by} is for a truce.`;
    case "joined":
      return `${event.fighter.name} joins the defence.`;
    default:
      return undefined;
  }
}

function describeBoard(board: Board): string {
  if ("left" in board) return `${board.name} has ${board.left} left.`;
  return `${board.scores.map(({ name, score }) => `${name} ${score}`).join(", ")}.`;
}

/** "Ash rolls 49 21 45 46: 7+2+7+7 = 23. Ash 23, Bex 0." */
function describeBlow({ by, go, target, faces, working, offense, defense, total, board }: EventNamed<"blow">): string {
  const occasion = go === "turn" ? "" : ` (${nameOfGo(go)})`;
  const aim = "left" in board ? ` at ${target}` : "";
  const mods = `${offense > 0 ? `, +${offense} offense` : ""}${defense > 0 ? `, -${defense} defense` : ""}`;
  return `${by}${occasion} rolls ${faces.join(" ")}${aim}: ${working}${mods && `${mods} = ${total}`}. ${describeBoard(board)}`;
}

function describeCheck({ faces, working, bonus, total, needs }: Check, made: string, missed: string): string {
  const mods = bonus > 0 ? `, +${bonus} mod = ${total}` : "";
  return `rolls ${faces.join(" ")}: ${working}${mods}, needing ${needs}, and ${total >= needs ? made : missed}.`;
}

function describePosition({ fighters, toHealth }: EventNamed<"position">): string | undefined {
  const board = fighters.map(({ name, score, damage }) => ({ name, value: toHealth ? damage : score }));
  if (board.every(({ value }) => value === 0)) return undefined;
  return `${toHealth ? "Damage" : "Score"} so far: ${board.map(({ name, value }) => `${name} ${value}`).join(", ")}.`;
}
