import type { Rulebook } from "../../referee/rulebook.ts";
import { admit } from "./around/admit.ts";
import { declareSkirmish, declareWar, nameCaptors, pact } from "./around/battles.ts";
import { find, flee, hide } from "./around/hiding.ts";
import { declareRaid, endRaid, joinRaid } from "./around/raids.ts";
import { collect, leavePrison, postResults } from "./around/results.ts";
import { settle } from "./around/settle.ts";
import { enter, exit, permit, stopExit, warn } from "./around/threads.ts";
import { upkeep } from "./around/upkeep.ts";
import { exemptThread, heal, reportHealed, woundedLog } from "./around/wounds.ts";
import { CHALLENGES } from "./challenges.ts";
import { decide, disqualify } from "./decide.ts";
import { describe, view } from "./describe.ts";
import { evolve } from "./evolve.ts";
import { mayBeJoined, start } from "./lineup.ts";
import { odds } from "./odds/model.ts";
import { options } from "./options.ts";
import { prompt } from "./prompt.ts";
import { sheet, terms } from "./sheet.ts";
import type { PrideKinds } from "./state.ts";
import { STEPS } from "./steps.ts";
import { detect } from "./tally/detect.ts";
import { interpret } from "./tally/interpret.ts";
import { thread } from "./tally/thread.ts";
import { due } from "./timer.ts";
import { worth } from "./worth.ts";

export const pride: Rulebook<PrideKinds> = {
  id: "pride",
  version: 1,
  name: "Pride",
  summary: "A lion roleplay on a forum: pools of d20 for hits, dodges and luck, over a fixed number of rounds.",
  types: Object.fromEntries(
    Object.entries(CHALLENGES).map(([type, { rounds, summary }]) => [type, `${rounds} rounds. ${summary}`]),
  ),
  leftToStaff: [
    "Whether an edit changed dice that had rolled.",
    "Whether a post takes damage, words its attacks as attempts, and is free of major powerplay.",
    "Whether a lion's PVP setting allows a fight, and whether an adoption was official in time.",
    "Where a thread lies in the story's timeline, and so whether a wound counts in it.",
    "Whether a thread has two clear sides, and whether raiders have crossed the border.",
    "How much experience and how many petals a fight earns, and fights whose outcome was planned without dice.",
    "Who gets a rank after a rank challenge: the pride's leaders decide.",
    "Whether a death match ends in death, a maim or mercy: the winner decides.",
  ],
  sheet,
  terms,
  options,
  steps: STEPS,
  start,
  decide,
  disqualify,
  evolve,
  ending: (state) => state.ending,
  prompt,
  view,
  describe,
  worth,
  mayBeJoined,
  usual: { sheet: { ageMonths: 36, size: "medium" }, terms: ["minWords", "deadlineHours"] },
  due,
  detect,
  interpret,
  thread,
  procedures: {
    enter,
    hide,
    find,
    flee,
    "post-results": postResults,
    heal,
    "report-healed": reportHealed,
    "wounded-log": woundedLog,
    "exempt-thread": exemptThread,
    warn,
    permit,
    exit,
    "stop-exit": stopExit,
    collect,
    "leave-prison": leavePrison,
    pact,
    "name-captors": nameCaptors,
    "declare-skirmish": declareSkirmish,
    "declare-war": declareWar,
    "declare-raid": declareRaid,
    "join-raid": joinRaid,
    "end-raid": endRaid,
  },
  admit,
  settle,
  upkeep,
  odds,
};
