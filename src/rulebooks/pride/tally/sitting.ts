import type { Place } from "../../../basics/refusal.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { PrideKinds } from "../state.ts";
import type { Bout, Move } from "./bouts.ts";
import type { Entrant } from "./entrants.ts";
import type { PrideReading } from "./terms.ts";

/** One fight while its posts are being read. */
export interface Sitting {
  bout: Bout;
  reading: PrideReading;
  fight: Fight<PrideKinds>;
  entrants: Map<string, Entrant>;
  moves: readonly Move[];
  /** Each lion's posts after round 0 that have not been read yet, the next one last. */
  toCome: Map<string, Move[]>;
  /** The lions that the rules kept out. */
  refused: Set<string>;
}

/** Stands for whoever is tallying, where a step is the staff's. */
export const TALLIER = "(tally)";

export function confirms(
  { reading }: Sitting,
  topic: string,
  place: Place,
  ask: string,
  likeliest: "yes" | "no",
): boolean {
  return reading.choose({ topic, place, ask, choices: likeliest === "yes" ? ["yes", "no"] : ["no", "yes"] }) === "yes";
}

/** Nobody is late when what came between cannot be seen. */
export function stopClock({ fight }: Sitting, place: Place): void {
  if (fight.ending === undefined && fight.state.clock !== undefined)
    fight.observe({ by: TALLIER, do: "stop-clock" }, [], place);
}
