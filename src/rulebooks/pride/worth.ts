import type { Worth } from "../../referee/worth.ts";
import { NEEDS, POOLS } from "./pools.ts";
import type { PrideEvent } from "./state.ts";

export function worth(event: PrideEvent): Worth[] {
  if (event.kind !== "posted") return [];
  return POOLS.flatMap((pool) =>
    event.faces[pool].map((face): Worth => {
      if (!event.counts) return { face, pool, text: "void", tone: "dropped" };
      return face >= NEEDS[pool] ? { face, pool, text: "+1", tone: "good" } : { face, pool, text: `<${NEEDS[pool]}` };
    }),
  );
}
