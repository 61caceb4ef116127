/** A fighter's own dice: learning them from a log, and telling them from wrong ones. */
import { attempt, Refusal, refuse } from "../../../basics/refusal.ts";
import { counted } from "../../../basics/wording.ts";
import { makeDice, type Pool, sum } from "../../../dice/source.ts";
import type { EventNamed } from "../events.ts";
import { faultIn, type Hand, makeHand } from "../hand.ts";
import { MATCH_TYPES } from "../match-types.ts";
import { checkDiceFor, healthFor } from "../setup/fighters.ts";
import type { Part } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import type { DeskPlay } from "./play.ts";
import { diceNow } from "./turns.ts";

type Why = EventNamed<"discarded">["why"];

/** The label of every roll of an attack. */
const ATTACK = "attack";

const WRONG_DICE = "A roll of the wrong dice is discarded.";
const SEPARATELY = "Each part of a split attack is rolled separately.";

export function stateDice(play: DeskPlay, by: string, dice: Hand): void {
  const { state, desk } = play;
  if (play.fighter(by).dice !== undefined) refuse("wrong-dice", `${by}'s dice are already known.`);
  const fault = faultIn(dice);
  if (fault !== undefined) refuse("wrong-dice", `${by}'s dice (${makeHand(dice)}) ${fault}.`);
  // A log may show dice that the type forbids, and the match has been fought with them all the same.
  const excess = attempt(() => checkDiceFor(state.type, by, dice));
  if (excess instanceof Refusal) desk.breach({ code: excess.code, fighter: by, message: excess.message });
  const owners = MATCH_TYPES[state.type].equalDice ? state.fighters : [play.fighter(by)];
  for (const { name, health, healthStated, damage, status } of owners) {
    const byDice = state.goal.to === "health" && !healthStated ? healthFor(state.type, dice, desk) : health;
    // Someone who is still fighting has more health than damage, whatever their dice suggest.
    play.emit({ kind: "dice-known", by: name, dice, health: status === "in" && byDice > damage ? byDice : health });
  }
}

/** The dice that this attack is due. Unknown dice are taken to be what the log shows. */
export function diceFor(play: DeskPlay, { by, split }: ActionNamed<"attack">): Hand {
  const known = diceNow(play.fighter(by));
  if (known !== undefined) return known;
  const seen = play.desk.seen(ATTACK) ?? refuse("no-dice", `${by}'s dice are not known; state them first.`);
  const dice = { count: split ? sum(split.map((part) => part.dice)) : seen.faces.length, sides: seen.sides };
  stateDice(play, by, dice);
  return dice;
}

/** The faces of each part. In a log wrong dice are discarded, so a part may come to have none. */
export function rollParts(play: DeskPlay, by: string, parts: readonly Part[], sides: number): (number[] | undefined)[] {
  const { desk } = play;
  if (!desk.observed) return parts.map(({ dice }) => desk.roll(ATTACK, dice, sides));
  let discarded = false;
  return parts.map((part, index) => {
    for (let seen = desk.seen(ATTACK); seen !== undefined; seen = desk.seen(ATTACK)) {
      const rolledAgain = discarded && !play.state.terms.rerollWrongDice;
      if (!rolledAgain && seen.faces.length === part.dice && seen.sides === sides) {
        return desk.roll(ATTACK, part.dice, sides);
      }
      if (!rolledAgain) reportWrongDice(play, by, seen, parts, makeDice(part.dice, sides));
      discard(play, by, seen, "wrong-dice", WRONG_DICE);
      discarded = true;
    }
    if (discarded) return undefined;
    const message = `${by} had to roll ${makeDice(part.dice, sides)} at ${part.target}, and did not.`;
    if (index === 0) refuse("missing-roll", message);
    desk.finding({ code: "missing-roll", fighter: by, message, rule: SEPARATELY });
    return undefined;
  });
}

function reportWrongDice({ desk }: DeskPlay, by: string, seen: Pool, parts: readonly Part[], due: string): void {
  const rolled = makeDice(seen.faces.length, seen.sides);
  const asOne = parts.length > 1 && seen.faces.length === sum(parts.map(({ dice }) => dice));
  const message = `${by} rolled ${rolled} ${asOne ? "for a split attack, in one roll" : `instead of ${due}`}.`;
  desk.breach({ code: "wrong-dice", fighter: by, message, rule: asOne ? SEPARATELY : WRONG_DICE });
}

/** A split must come to the fighter's dice. In a log one that does not is discarded whole, and may be made afresh. */
export function discardsSplit(play: DeskPlay, { by, split }: ActionNamed<"attack">, dice: number): boolean {
  const declared = split === undefined ? dice : sum(split.map((part) => part.dice));
  if (declared === dice) return false;
  const message = `${by} has ${counted(dice, "die", "dice")} to split, but the parts come to ${declared}.`;
  play.desk.breach({ code: "wrong-dice", fighter: by, message, rule: WRONG_DICE });
  discardRolls(play, by, "wrong-dice", WRONG_DICE);
  return true;
}

/** Takes back everything that a log shows for this attack. */
export function discardRolls(play: DeskPlay, by: string, why: Why, rule: string): void {
  for (let seen = play.desk.seen(ATTACK); seen !== undefined; seen = play.desk.seen(ATTACK)) {
    discard(play, by, seen, why, rule);
  }
}

function discard(play: DeskPlay, by: string, seen: Pool, why: Why, rule: string): void {
  play.emit({ kind: "discarded", by, faces: play.desk.roll(ATTACK, seen.faces.length, seen.sides), why, rule });
}
