import type { Rulebook } from "../../referee/rulebook.ts";
import { admit } from "./around/admit.ts";
import { procedures } from "./around/procedures.ts";
import { settle } from "./around/settle.ts";
import { upkeep } from "./around/upkeep.ts";
import { describe } from "./describe.ts";
import { evolve } from "./evolve.ts";
import { isHomeDefence } from "./fight/aggress.ts";
import { decide, ruleOut } from "./fight/decide.ts";
import type { ProctorKinds } from "./kinds.ts";
import { MATCH_TYPES, matchTypeNames } from "./match-types.ts";
import { odds } from "./odds/model.ts";
import { options } from "./options.ts";
import { due, prompt } from "./prompt.ts";
import { start } from "./setup/start.ts";
import { sheet } from "./sheet.ts";
import { steps } from "./steps.ts";
import { detect, interpret } from "./tally/index.ts";
import { terms } from "./terms.ts";
import { view } from "./view.ts";
import { worth } from "./worth.ts";

export const proctor: Rulebook<ProctorKinds> = {
  id: "proctor",
  version: 1,
  name: "The Proctor's Handbook",
  summary: "The Standardized Rules Conference's matches, fought in chat rooms with dice read on a hit chart.",
  official: "proctor",
  types: Object.fromEntries(matchTypeNames().map((type) => [type, MATCH_TYPES[type].summary])),
  leftToStaff: [
    "Whether the reason for an honor match or an aggress is a valid one.",
    "Whether behaviour is disruptive, and whether chatter, scrolling, foul language or a prog calls for disqualification.",
    "Whether fighters who share targets in a free-for-all are using team tactics.",
    "Whether a cheat string was used.",
    "Whether a roll out of turn is retracted or stands.",
    "Whether an attack as it is told could use a mod, and whether two items can be used together.",
    "What a term of service asks of either character, beyond its length.",
    "Whether a room is private property, and whether a killing was murder.",
    "What a war match costs its loser: the War Book is not part of these rules.",
  ],
  sheet,
  terms,
  options,
  steps,
  start,
  decide,
  disqualify: ruleOut,
  evolve,
  ending: (state) => state.ending,
  prompt,
  view,
  describe,
  worth,
  mayBeJoined: isHomeDefence,
  usual: { sheet: { dice: "4d50" }, terms: ["target", "rounds"] },
  due,
  detect,
  interpret,
  procedures,
  admit,
  settle,
  upkeep,
  odds,
};
