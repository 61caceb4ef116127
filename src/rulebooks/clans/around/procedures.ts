import { deathSave, fate, heal } from "./care.ts";
import { allowCharisma, charisma } from "./charisma.ts";
import { ageUp, create, levelUp, skills } from "./growth.ts";
import { catchThem, meet, staffCatch } from "./meeting.ts";
import { contest, hunt, markBorder, patrol } from "./patrol.ts";
import { daily, offerRisk, risk } from "./risk.ts";

export const procedures = {
  create,
  "age-up": ageUp,
  skills,
  "level-up": levelUp,
  heal,
  "death-save": deathSave,
  fate,
  "allow-charisma": allowCharisma,
  charisma,
  daily,
  "offer-risk": offerRisk,
  risk,
  meet,
  catch: catchThem,
  "staff-catch": staffCatch,
  contest,
  patrol,
  hunt,
  "mark-border": markBorder,
};
