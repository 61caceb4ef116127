import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { parseRoll } from "../src/dice/notation.ts";
import { seededDice } from "../src/dice/random.ts";
import { roll } from "../src/dice/roll.ts";
import { digest } from "../src/record/canonical.ts";
import { FORMAT } from "../src/record/entries.ts";
import { checkableDice } from "../src/record/keys.ts";
import { type Measure, speedOver } from "./measure.ts";

const ROLLS = 5000;
const ACTIONS = 5000;
/** One HMAC gives 32 bytes, and a face takes four. */
const FACES_PER_HMAC = 8;

/** Each side reads the text afresh every time, and gives the total and the working. */
function parseAndRoll(typed: string, mean: number): Measure {
  const dice = seededDice(1);
  const repeated = (rollOnce: () => { total: number; working: string } | undefined) => (): void => {
    let totals = 0;
    for (let done = 0; done < ROLLS; done++) {
      const rolled = rollOnce();
      if (rolled?.working) totals += rolled.total;
    }
    if (Math.abs(totals / ROLLS / mean - 1) > 0.05) throw new Error(`${typed} averaged ${totals / ROLLS}.`);
  };
  return speedOver(
    `Parse and roll ${typed}: speed over rpg-dice-roller`,
    10,
    repeated(() => roll(parseRoll(typed), dice)[0]),
    repeated(() => {
      const { total, output } = new DiceRoll(typed);
      return { total, working: output };
    }),
  );
}

/** The bare loop makes as many HMACs, of messages as long, and turns none into a face. */
function checkable(count: number): Measure {
  const [key, opening, nonce] = [digest("key"), digest("opening"), "a player's nonce"];
  const keyBytes = hexToBytes(key);
  const message = utf8ToBytes(JSON.stringify([FORMAT, opening, ACTIONS, nonce, 0]));
  const hmacs = ACTIONS * Math.ceil(count / FACES_PER_HMAC);
  return speedOver(
    `Checkable dice, ${count}d90 an action: speed over a bare HMAC loop`,
    0.5,
    () => {
      for (let index = 0; index < ACTIONS; index++) checkableDice({ key, opening, index, nonce }).roll("", count, 90);
    },
    () => {
      for (let done = 0; done < hmacs; done++) hmac(sha256, keyBytes, message);
    },
  );
}

export function benchDice(): Measure[] {
  return [
    parseAndRoll("5d20>=11", 2.5),
    parseAndRoll("4d90", 182),
    parseAndRoll("4d6kh3+2", 14.24),
    checkable(4),
    checkable(40),
  ];
}
