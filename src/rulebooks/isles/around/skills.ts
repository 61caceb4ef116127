import * as z from "zod";
import { refuse } from "../../../basics/refusal.ts";
import type { Books, Effect, Subject } from "../../../referee/books.ts";
import type { Desk } from "../../../referee/desk.ts";
import { type ProcedureOutcome, procedureOf } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { ABILITY_NAMES, type Ability } from "../abilities.ts";
import type { Grade } from "../fight/events.ts";
import { GRADE_NAMES, gradeOf, isHigh } from "../fight/successes.ts";
import type { IslesKinds } from "../kinds.ts";
import type { Options } from "../options.ts";
import { type Sheet, setsOf } from "../sheet.ts";
import { another, living } from "./living.ts";

const procedure = procedureOf<IslesKinds>();

/** Being unseen, exposed or caught holds only in the scene where it came about. */
export function inScene(books: Books<Sheet>, character: string): Subject {
  return { character, scene: books.scene };
}

interface Trial {
  grade: Grade;
  faces: number[];
  sides: number;
  /** "Ash rolls Stealth 20 23, a dual success" */
  rolled: string;
}

function tryAbility(books: Books<Sheet>, desk: Desk<Options>, by: string, ability: Ability): Trial {
  const name = ABILITY_NAMES[ability];
  const { count, sides } = setsOf(living(books, by))[ability] ?? refuse("no-such-dice", `${by} has no ${name} dice.`);
  const faces = desk.roll(name, count, sides);
  const grade = gradeOf(faces, desk);
  return { grade, faces, sides, rolled: `${by} rolls ${name} ${faces.join(" ")}, ${GRADE_NAMES[grade]}` };
}

function outcomeOf({ grade, rolled }: Trial, outcome: string, told: string, effects: Effect[] = []): ProcedureOutcome {
  return { working: `${rolled}: ${told}.`, result: { grade, outcome }, effects };
}

export const stealth = procedure({
  summary:
    "Sneaks. A dual success goes unseen; a botch costs a Combat die in the first round of a fight in this scene.",
  decide({ by }, books, desk) {
    const trial = tryAbility(books, desk, by, "stealth");
    const on = inScene(books, by);
    if (trial.grade === "dual") {
      return outcomeOf(trial, "unseen", `nobody sees ${by}`, [
        { on, mark: "unseen" },
        { on, clear: "exposed" },
      ]);
    }
    if (trial.grade !== "botch") return outcomeOf(trial, "nothing", "no effect");
    return outcomeOf(trial, "exposed", `${by} draws attention, and would start a fight here a Combat die short`, [
      { on, mark: "exposed" },
      { on, clear: "unseen" },
    ]);
  },
});

export const detection = procedure({
  summary: "Spies on a character's profile, or with a dual success cancels their Stealth.",
  fields: () => ({
    target: nameSchema("character").describe("Who is watched."),
    purpose: z.enum(["spy", "cancel"]).optional().describe("Without it: cancel if the target is unseen, or else spy."),
  }),
  decide({ by, purpose, ...step }, books, desk) {
    const target = another(books, by, step.target);
    const on = inScene(books, target);
    const unseen = books.mark(on, "unseen") !== undefined;
    if (purpose === "cancel" && !unseen) refuse("not-hidden", `${target} has no Stealth here to cancel.`);
    const trial = tryAbility(books, desk, by, "detection");
    if (trial.grade === "botch")
      return outcomeOf(trial, "spied-on", `${target} reads two random lines of ${by}'s profile`);
    if (unseen && purpose !== "spy") {
      if (trial.grade !== "dual") return outcomeOf(trial, "nothing", `${target} stays unseen`);
      return outcomeOf(trial, "cancelled", `${target}'s Stealth is cancelled`, [{ on, clear: "unseen" }]);
    }
    if (trial.grade !== "dual")
      return outcomeOf(trial, "one-line", `${by} reads one random line of ${target}'s profile`);
    if (isHigh(trial.faces, trial.sides, desk)) {
      return outcomeOf(trial, "question", `it is a high one, so ${target} must answer one question truthfully`);
    }
    return outcomeOf(trial, "three-lines", `${by} reads three random lines of ${target}'s profile`);
  },
});

export const roguery = procedure({
  summary: "Steals, climbs or breaks in. A botch halves Combat dice for the first turn of a fight in this scene.",
  fields: () => ({ target: nameSchema("character").optional().describe("Who is robbed, if anyone.") }),
  decide({ by, target }, books, desk) {
    const victim = target === undefined ? "whoever was robbed" : another(books, by, target);
    const trial = tryAbility(books, desk, by, "roguery");
    if (trial.grade === "dual") return outcomeOf(trial, "unnoticed", "it is done, and nobody notices");
    if (trial.grade !== "botch")
      return outcomeOf(trial, "contested", `it is done, but ${victim} may try to get it back`);
    return outcomeOf(trial, "caught", `${by} is caught empty-handed, with Combat dice halved for a turn`, [
      { on: inScene(books, by), mark: "caught" },
    ]);
  },
});
