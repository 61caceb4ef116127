import type { Rulebook } from "../../referee/rulebook.ts";
import { admit, settle } from "./around/fights.ts";
import { procedures } from "./around/procedures.ts";
import { upkeep } from "./around/upkeep.ts";
import { decide, disqualify } from "./fight/decide.ts";
import { describe } from "./fight/describe.ts";
import { ending } from "./fight/ending.ts";
import { evolve } from "./fight/evolve.ts";
import { prompt } from "./fight/prompt.ts";
import { start } from "./fight/start.ts";
import { view } from "./fight/view.ts";
import { worth } from "./fight/worth.ts";
import type { ClansKinds } from "./kinds.ts";
import { odds } from "./odds.ts";
import { options } from "./options.ts";
import { sheet, terms } from "./sheet.ts";
import { steps } from "./steps.ts";
import { detect } from "./tally/detect.ts";
import { interpret } from "./tally/interpret.ts";

export const clans: Rulebook<ClansKinds> = {
  id: "clans",
  version: 1,
  name: "Clans",
  summary: "A warrior-cats roleplay on Discord: a d20 against armour, then a dodge or a counter, until 0 HP.",
  types: {
    duel: "Two cats, until one is out.",
    battle: "Cats of different clans, in sides. It may have death saves.",
    encounter: "Cats against a predator, whose Strength roll is its damage. It may have death saves.",
  },
  leftToStaff: [
    "A predator's HP, armour and Strength, and what a risk turns out to be.",
    "When risk is offered, which threads are dailies, and which territories are contested.",
    "Confirming a new level.",
    "Whether players really agreed to a re-roll or a grapple in a transcript.",
    "Whether a post describes what its dice and its logged control say.",
    "Playing the catcher of a meeting when no player volunteers.",
  ],
  sheet,
  terms,
  options,
  steps,
  start,
  decide,
  disqualify,
  evolve,
  ending,
  prompt,
  view,
  describe,
  worth,
  usual: { sheet: { moons: 40, rank: "hunter", str: 2, dex: 3, bot: 2, per: 3 }, terms: ["deathSaves"] },
  // The rules set no time limit on a post.
  due: () => undefined,
  detect: (posts, context) => detect(posts, { rulebook: clans, context }),
  interpret,
  procedures,
  admit,
  settle,
  upkeep,
  odds,
};
