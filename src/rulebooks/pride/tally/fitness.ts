import type { Place } from "../../../basics/refusal.ts";
import { CHALLENGES } from "../challenges.ts";
import { FEWEST_DICE, makePools, type Pools, strength } from "../pools.ts";
import { lossesAllowed, type Sheet } from "../sheet.ts";
import type { Move } from "./bouts.ts";
import type { Past } from "./history.ts";
import type { Role } from "./roles.ts";
import { claimsAnotherFight } from "./talk.ts";
import type { PrideReading } from "./terms.ts";

interface Comer extends Role {
  sheet: Sheet;
  /** Its dice after wounds and fatigue, if they are known before it rolls. */
  entitled: Pools | undefined;
  past: Past;
}

/** Reports what the thread's earlier fights have against a lion's being in this one. */
export function checkFitToFight(lion: Comer, moves: readonly Move[], place: Place, reading: PrideReading): void {
  const { name, sheet, entitled, past } = lion;
  const at = { fighter: name, ...place };
  if (entitled && sheet.fightsFought > 0 && strength(entitled) < FEWEST_DICE) {
    const message = `${name} is down to ${makePools(entitled)}, and should not be in this fight.`;
    const rule = `A lion with under ${FEWEST_DICE} hit and dodge dice is out for the rest of the thread.`;
    reading.finding({ code: "too-tired", message, rule, ...at });
  } else if (past.losses > lossesAllowed(sheet) && !claimsAnotherFight(moves)) {
    const message = `${name} has already lost in this thread, and nothing shows that it may fight again.`;
    const rule =
      "A lion that has lost is out of the thread's fights, unless its player permits one or it is a Paladin or Barbarian.";
    reading.finding({ code: "barred", message, rule, ...at });
  } else if (past.protectedBy !== undefined && lion.side === 1 && lion.founder) {
    // Who began a quarrel, and when a raid or a war began, are for staff to say.
    const fight = CHALLENGES[past.protectedBy].title.toLowerCase();
    const unless = past.protectedBy === "death-match" ? "" : ", or this is a raid or a war";
    const message = `${name} has won a ${fight} in this thread, so it cannot be attacked unless it starts the fight${unless}.`;
    reading.note({ code: "protected", message, ...at });
  }
}
