import * as z from "zod";
import type { ActionOf, Step } from "../../referee/rulebook.ts";
import { nameSchema } from "../../referee/schema.ts";
import type { PoolName } from "./pools.ts";
import { sheet } from "./sheet.ts";

export const STEPS = {
  challenge: { summary: "A round 0 post: it has the fight's footer and no dice. The word count and the timer apply." },
  post: { summary: "The lion's post for the round. Faces: hits, dodges, luck." },
  escape: { summary: "A try at getting away, in place of a post. Faces: the escape dice, then luck if it failed." },
  forfeit: { summary: "The lion stands down: the fight is void before round 2, and lost from then on." },
  join: {
    summary: "Another lion comes in before round 2, with its sheet. Its side may be given as an ally's name.",
    by: "anyone",
    fields: () => ({
      ...sheet(),
      fighter: z
        .strictObject({ name: nameSchema().optional(), ...sheet() })
        .optional()
        .describe("The sheet as one value, in place of the keys beside it."),
    }),
  },
  waive: { summary: "The lion agrees to waive the timer. It stops once every lion has agreed." },
  "time-out": { summary: "The lion's time ran out with no post." },
  "stop-clock": { summary: "Stops the timer until the next post.", by: "staff" },
  "go-on": {
    summary: "Agrees to ignore a default. The fight goes on once all parties have; rewards still follow the default.",
    by: "anyone",
    afterTheEnd: true,
  },
} satisfies Record<string, Step>;

/** The successes that staff give for dice that a transcript does not show. No script or player can bring these. */
export type Credits = Partial<Record<PoolName | "escape", number>>;

export type PrideAction = ActionOf<typeof STEPS> & { credits?: Credits };
