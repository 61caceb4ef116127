import type { ProctorEvent } from "./events.ts";
import type { Options } from "./options.ts";
import type { Sheet } from "./sheet.ts";
import type { State } from "./state.ts";
import type { ProctorAction } from "./steps.ts";
import type { MatchSighting } from "./tally/detect.ts";
import type { Terms } from "./terms.ts";

export interface ProctorKinds {
  sheet: Sheet;
  terms: Terms;
  options: Options;
  state: State;
  action: ProctorAction;
  event: ProctorEvent;
  sighting: MatchSighting;
}
