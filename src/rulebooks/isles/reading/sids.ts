/** Selfies, instants and doubles. These rules let fighters agree on them, and never say how they work. */
import { type Place, refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Pool } from "../../../dice/source.ts";
import type { StatedTerms } from "../../common/chat-room/terms.ts";
import { pointsFor } from "../../common/hit-chart.ts";
import type { Scene } from "./lineup.ts";
import { isSmall } from "./timeline.ts";

/** The rolls that set each off, as other rooms play them. */
const SETS_OFF = {
  selfies: ({ faces }: Pool) => faces.some((face) => pointsFor(face) === 0),
  instants: ({ faces, sides }: Pool) => faces.every((face) => face === sides),
  doubles: ({ faces }: Pool) => new Set(faces).size < faces.length,
};

/** No winner is named without the agreed SIDs, unless no roll sets one off or the user says to leave them out. */
export function askAboutSids({ timeline, reading }: Scene, said: StatedTerms, opening: Place): void {
  const agreed = (["selfies", "instants", "doubles"] as const).filter((sid) => said[sid]);
  if (agreed.length === 0) return;
  const allowed = `The terms allow ${listOf(agreed)}, which these rules do not define`;
  const touched = timeline.throws.find((each) => !isSmall(each) && agreed.some((sid) => SETS_OFF[sid](each.pool)));
  if (touched === undefined) {
    reading.note({ code: "not-applied", message: `${allowed}. No roll would have set one off.`, ...opening });
    return;
  }
  const { place } = touched;
  const ask = `${allowed}, and this roll would set one off. Rule on the fight without them?`;
  if (reading.choose({ topic: "sids", place, ask, choices: ["yes", "no"] }) === "no") {
    refuse("not-applied", `${allowed}, so the proctor must rule on this fight.`, place);
  }
  reading.note({ code: "not-applied", message: `${allowed}. They were left out.`, ...place });
}
