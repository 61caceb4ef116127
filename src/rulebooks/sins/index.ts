import type { Rulebook } from "../../referee/rulebook.ts";
import { admissionProcedures, admit, settle } from "./around/admit.ts";
import { bracketProcedures } from "./around/procedures.ts";
import { upkeep } from "./around/upkeep.ts";
import { evolve } from "./evolve.ts";
import { decide, disqualify, ending, start } from "./match.ts";
import { odds } from "./odds.ts";
import { prompt } from "./prompt.ts";
import { detect } from "./reading/detect.ts";
import { interpret } from "./reading/interpret.ts";
import { ROUNDS, summaryOf, TYPES } from "./rounds.ts";
import { options, STEPS, sheet, terms } from "./schemas.ts";
import type { SinsKinds } from "./state.ts";
import { describe, view } from "./view.ts";
import { worth } from "./worth.ts";

export const sins: Rulebook<SinsKinds> = {
  id: "sins",
  version: 1,
  name: "The Sins tournament",
  summary: "A refereed knock-out tournament on the Gaia Online forums, with HP, MP, items and one d10 an action.",
  official: "referee",
  types: Object.fromEntries(TYPES.map((type) => [type, summaryOf(ROUNDS[type])])),
  leftToStaff: [
    "Whether a post describes a crippling attack or a deathblow, which are not allowed, and what follows if it does.",
    "Who is approved to referee, and whether a referee is fair and keeps comments until the match has ended.",
    "Whether a disputed judgement was a mistake.",
    "Whether a match needs a limit on Defence.",
    "Whether observers' comments get in the way of a match, and what follows when one quotes a fighter or the referee.",
    "When a fighter who has not come back loses by a walkover.",
  ],
  sheet,
  terms,
  options,
  steps: STEPS,
  start,
  decide,
  disqualify,
  evolve,
  ending,
  prompt,
  view,
  describe,
  worth,
  usual: { sheet: {}, terms: [] },
  // The rules set no deadline: a match on hold is simply finished later.
  due: () => undefined,
  detect,
  interpret,
  procedures: { ...admissionProcedures, ...bracketProcedures },
  admit,
  settle,
  upkeep,
  odds,
};
