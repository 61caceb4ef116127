import { listOf } from "../../../basics/wording.ts";
import { makeDice, type Pool } from "../../../dice/source.ts";
import { POOLS } from "../pools.ts";
import type { Lion } from "../state.ts";
import type { Credits } from "../steps.ts";
import type { Move } from "./bouts.ts";
import type { Placed } from "./placing.ts";
import type { Label } from "./spellings.ts";
import type { PrideReading } from "./terms.ts";

const MENDING = "Dice that were forgotten or mistyped may be edited in afterwards.";

/** A post's dice as the rules take them. What did not roll is asked about, if it could change the winner. */
export function throwOf(
  move: Move,
  placed: Placed,
  lion: Lion,
  reading: PrideReading,
): { pools: Pool[]; credits: Credits } {
  const pools: Pool[] = placed.spare.map(({ sides, faces }) => ({ label: "spare", sides, faces }));
  const missing: Label[] = [];
  const spoilt: Label[] = [];
  const at = { fighter: lion.name, ...move.place };
  for (const label of ["escape", ...POOLS] as const) {
    const roll = placed.rolled[label];
    const [count, sides] = label === "escape" ? [lion.escapeDice, 10] : [lion.dice[label], 20];
    if (roll === undefined) {
      // A typed roll has its own finding, and simply does not count.
      if (isNeeded(label, placed) && count > 0 && move.forged.length === 0) missing.push(label);
    } else if (roll.faces.length > 0 && (roll.sides !== sides || (roll.sorted && roll.faces.length > count))) {
      // Dice printed by size do not show which came first, so they cannot be trimmed.
      const message = `${lion.name} rolled ${makeDice(roll.faces.length, roll.sides)} for ${label} instead of ${makeDice(count, sides)}.`;
      reading.finding({ code: "wrong-dice", message, ...at, line: roll.line });
      spoilt.push(label);
    } else pools.push({ label, sides, faces: roll.faces });
  }
  if (missing.length > 0) {
    reading.finding({
      code: "missing-roll",
      message: `${lion.name}'s post has no roll for ${listOf(missing)}.`,
      rule: MENDING,
      ...at,
    });
  }
  return {
    pools,
    credits: Object.fromEntries([...missing, ...spoilt].map((label) => [label, credit(label, move, lion, reading)])),
  };
}

/** The rules ask an escaping lion for its escape dice alone, so leaving out its luck is no fault. */
function isNeeded(label: Label, { escapes, unread }: Placed): boolean {
  return escapes ? unread[label] !== undefined && (label === "escape" || label === "luck") : label !== "escape";
}

function credit(label: Label, { place }: Move, lion: Lion, reading: PrideReading): number {
  const round = lion.posts + 1;
  const topic = `${label}-round${round}`;
  if (label === "escape") {
    const ask = `${lion.name}'s escape in round ${round} has no roll that counts. Once it is rolled, does ${lion.name} get away?`;
    return reading.choose({ topic, place, ask, choices: ["no", "yes"] }) === "yes" ? 1 : 0;
  }
  return Number(
    reading.choose({
      topic,
      place,
      ask: `${lion.name} has no roll that counts for ${label} in round ${round}. Once it is rolled, how many dice succeed? Answer 0 if it stays unrolled.`,
      choices: Array.from({ length: lion.dice[label] + 1 }, (_, successes) => String(successes)),
      assuming: `${lion.name}'s ${label} in round ${round} counted as none; no roll of them could change the winner.`,
    }),
  );
}
