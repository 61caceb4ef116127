import type { IslesEvent } from "./fight/events.ts";
import type { State } from "./fight/state.ts";
import type { Options, Terms } from "./options.ts";
import type { IslesSighting } from "./reading/detect.ts";
import type { Sheet } from "./sheet.ts";
import type { IslesAction } from "./steps.ts";

export interface IslesKinds {
  sheet: Sheet;
  terms: Terms;
  options: Options;
  state: State;
  action: IslesAction;
  event: IslesEvent;
  sighting: IslesSighting;
}
