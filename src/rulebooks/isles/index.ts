import type { Rulebook } from "../../referee/rulebook.ts";
import { admit } from "./around/admit.ts";
import { cancelContract, consent, contract } from "./around/contracts.ts";
import { appoint, peace, treasury, war } from "./around/guilds.ts";
import { resurrect } from "./around/living.ts";
import { settle } from "./around/settle.ts";
import { detection, roguery, stealth } from "./around/skills.ts";
import { upkeep } from "./around/upkeep.ts";
import { decide, disqualify } from "./fight/decide.ts";
import { describe } from "./fight/describe.ts";
import { evolve } from "./fight/evolve.ts";
import { prompt } from "./fight/prompt.ts";
import { start } from "./fight/start.ts";
import { view } from "./fight/view.ts";
import { worth } from "./fight/worth.ts";
import type { IslesKinds } from "./kinds.ts";
import { odds } from "./odds.ts";
import { options, terms } from "./options.ts";
import { detect } from "./reading/detect.ts";
import { interpret } from "./reading/interpret.ts";
import { sheet } from "./sheet.ts";
import { steps } from "./steps.ts";

export const isles: Rulebook<IslesKinds> = {
  id: "isles",
  version: 1,
  name: "Dragon Isles Empire",
  summary: "Chat-room fights with seven kinds of dice, read as dual successes, and assassinations under contract.",
  official: "proctor",
  types: {
    duel: "Two fighters, to a number of points or of rounds.",
    "death-match": "Two fighters, to health. The winner of the initiative may open with a Death Strike.",
    melee: "Any number of fighters, alone or in teams, to health.",
    assassination: "The first fighter tries to kill the second, who may flee, fight or call bodyguards.",
  },
  leftToStaff: [
    "Whether a dual success with Destruction dice disarms: the proctor may call it either way.",
    "Whether a disarmed fighter has another weapon, or can recover the first, and what a unique item suffers.",
    "What a spell or a rogue's trick may do beyond its dice, and any SIDs that were agreed beforehand.",
    "Who is a mage, and how high the Magic dice of anyone else may be.",
    "What each level of death match means, and whether the dead return.",
    "Whether a bodyguard is legal and in the room.",
  ],
  sheet,
  terms,
  options,
  steps,
  start,
  decide,
  disqualify,
  evolve,
  ending: (state) => state.ending,
  prompt,
  view,
  describe,
  worth,
  usual: { sheet: { dice: { combat: "2d30" } }, terms: ["target", "rounds"] },
  // The rules set no time limit.
  due: () => undefined,
  detect,
  interpret,
  procedures: {
    stealth,
    detection,
    roguery,
    appoint,
    treasury,
    war,
    peace,
    contract,
    "cancel-contract": cancelContract,
    consent,
    resurrect,
  },
  admit,
  settle,
  upkeep,
  odds,
};
