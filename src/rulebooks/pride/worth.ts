import type { Worth } from "../../referee/worth.ts";
import { NEEDS, POOLS } from "./pools.ts";
import type { PrideEvent } from "./state.ts";

export function worth(event: PrideEvent): Worth[] {
  if (event.kind !== "posted") return [];
  return POOLS.flatMap((pool) =>
    event.faces[pool].map((face): Worth => {
      if (!event.counts) return { face, pool, text: "void", tone: "dropped" };
      // A dodge comes off the other side's score.
      const text = pool === "dodges" ? "foe -1" : "+1";
      return face >= NEEDS[pool] ? { face, pool, text, tone: "good" } : { face, pool, text: `<${NEEDS[pool]}` };
    }),
  );
}
