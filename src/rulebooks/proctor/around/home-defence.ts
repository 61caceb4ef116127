/** What must happen in a room before someone may be aggressed there. The room is the scene. */
import * as z from "zod";
import { DAY, HOUR } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import { counted, listOf } from "../../../basics/wording.ts";
import type { Effect, Mark, Subject } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { Terms } from "../terms.ts";
import { namesIn, type ProctorBooks, procedure, who } from "./books.ts";

const PRIVATE = "private-property";
const WARNED = "asked-to-leave";
const OFFENDED = "offended";
const ATTACKED = "attacked";
const AGGRESSED = "aggressed";
const OFFENCES = ["disruption", "attack", "murder"] as const;
const LINES_TO_COMPLY = 5;
const SECOND_OFFENCE_WITHIN = 72 * HOUR;
/** Warnings and grounds belong to one incident, and must not be kept for another day. */
const INCIDENT = DAY;

const here = (books: ProctorBooks, character: string): Subject => ({ character, place: books.scene });

export function groundsFor(books: ProctorBooks, offender: string, offence: Terms["offence"]): Mark | undefined {
  return books.mark(here(books, offender), `aggress-for-${offence}`);
}

/** Without `attackers`, anyone in the room may attack. */
function grounds(books: ProctorBooks, offender: string, offence: Terms["offence"], detail: Mark["detail"]): Effect {
  return { on: here(books, offender), mark: `aggress-for-${offence}`, until: books.now + INCIDENT, detail };
}

function offenderNamed(books: ProctorBooks, typed: string, by: string): string {
  const { name } = books.character(typed);
  return name === by ? refuse("invalid-target", `${by} cannot be their own offender.`) : name;
}

function isPrivate(books: ProctorBooks): boolean {
  return books.mark({ place: books.scene }, PRIVATE) !== undefined;
}

function requireLines(offender: string, lines: number): void {
  if (lines >= LINES_TO_COMPLY) return;
  refuse("too-early", `${offender} has ${counted(LINES_TO_COMPLY - lines, "more line")} in which to leave or behave.`);
}

const linesField = () => z.int().min(0).default(0).describe("The lines that have gone by since the last warning.");

export const claimRoom = procedure({
  summary: "Records that this room is private property, and so may be defended.",
  by: "staff",
  fields: () => ({
    grounds: z
      .enum(["name", "profile", "guild", "business", "private-room"])
      .describe(
        "It bears a character's name, is their listed home, is a guild's or a business's, or is a private room.",
      ),
  }),
  decide: (step, books) => ({
    working: "This room is private property.",
    result: { room: books.scene },
    effects: [{ on: { place: books.scene }, mark: PRIVATE, detail: { grounds: step.grounds } }],
  }),
});

export const askToLeave = procedure({
  summary: "Warns someone who disrupts a private room. A second warning comes at least five lines after the first.",
  fields: () => ({ offender: who("Who is disruptive."), lines: linesField() }),
  decide(step, books) {
    const offender = offenderNamed(books, step.offender, step.by);
    if (!isPrivate(books)) refuse("not-private", "This room is not private property, so it has no home defence.");
    const on = here(books, offender);
    const warnings = Number(books.mark(on, WARNED)?.detail?.warnings ?? 0) + 1;
    if (warnings > 1) requireLines(offender, step.lines);
    return {
      working: `${step.by} asks ${offender} to leave or behave${warnings > 1 ? ", or face a death match" : ""}.`,
      result: { warnings },
      effects: [{ on, mark: WARNED, until: books.now + INCIDENT, detail: { warnings } }],
    };
  },
});

export const declareAggress = procedure({
  summary:
    "Opens a home defence five lines after the second warning, or after the first for a second offence in 72 hours.",
  fields: () => ({
    offender: who("Who is still disruptive."),
    lines: linesField(),
    present: z.array(nameSchema("character")).max(100).default([]).describe("Who else is in the room."),
  }),
  decide(step, books) {
    const offender = offenderNamed(books, step.offender, step.by);
    const on = here(books, offender);
    const present = [...new Set([step.by, ...step.present.map((name) => books.character(name).name)])];
    const presentBefore = namesIn(books.mark(on, OFFENDED), "present") ?? [];
    const secondOffence = presentBefore.includes(step.by);
    const warnings = Number(books.mark(on, WARNED)?.detail?.warnings ?? 0);
    const needed = secondOffence ? 1 : 2;
    if (warnings < needed) {
      refuse("not-warned", `${offender} must have ${counted(needed, "warning")} first, and has had ${warnings}.`);
    }
    requireLines(offender, step.lines);
    const attackers = warnings < 2 ? present.filter((name) => presentBefore.includes(name)) : undefined;
    const leaving = secondOffence ? "It is a second offence, so leaving is death." : "Leaving the room ends it.";
    return {
      working: `${attackers === undefined ? "Anyone here" : listOf(attackers)} may attack ${offender}. ${leaving}`,
      result: { secondOffence },
      effects: [
        { on, clear: WARNED },
        { on, mark: OFFENDED, until: books.now + SECOND_OFFENCE_WITHIN, detail: { present } },
        grounds(books, offender, "disruption", { secondOffence, attackers }),
      ],
    };
  },
});

export const reportAttack = procedure({
  summary:
    "Records an attack with dice on oneself, which allows an aggress. A second, left unanswered, makes it murder.",
  fields: () => ({ offender: who("Who attacked.") }),
  decide({ by, offender: typed }, books) {
    const offender = offenderNamed(books, typed, by);
    const on = { ...here(books, offender), other: by };
    const first = isPrivate(books) ? "attack" : "disruption";
    const offence = books.mark(on, ATTACKED) === undefined ? first : "murder";
    const attackers = offence === "attack" ? undefined : [by];
    return {
      working: `${offender} has attacked ${by}. ${attackers ? by : "Anyone here"} may answer with an aggress for ${offence}.`,
      result: { offence },
      effects: [{ on, mark: ATTACKED, until: books.now + INCIDENT }, grounds(books, offender, offence, { attackers })],
    };
  },
});

/** What the room's record makes of an aggress: the offence that was named if there are grounds for it, or else another. */
export function offenceOf(books: ProctorBooks, offender: string, named: Terms["offence"]): Partial<Terms> {
  const offence = [named, ...OFFENCES].find((each) => groundsFor(books, offender, each) !== undefined) ?? named;
  return { offence, secondOffence: groundsFor(books, offender, offence)?.detail?.secondOffence === true };
}

/** The only ones who may join an aggress that is under way, unless it is open to anyone in the room. */
export function attackersOf(books: ProctorBooks, offender: string): string[] | undefined {
  return namesIn(books.mark(here(books, offender), AGGRESSED), "attackers");
}

/** Checks the grounds for an aggress, and uses them up. */
export function admitToAggress(books: ProctorBooks, offender: string, defenders: string[], terms: Terms): Effect[] {
  const mark = groundsFor(books, offender, terms.offence);
  if (mark === undefined) {
    const other = OFFENCES.find((offence) => groundsFor(books, offender, offence) !== undefined);
    const remedy = other === undefined ? "use declare-aggress or report-attack first" : `set offence to ${other}`;
    refuse("no-grounds", `There are no grounds here for this aggress against ${offender}; ${remedy}.`);
  }
  const secondOffence = mark.detail?.secondOffence === true;
  if (terms.secondOffence !== secondOffence) {
    refuse("illegal-terms", `By the record of ${offender}'s offences here, secondOffence must be ${secondOffence}.`);
  }
  const attackers = namesIn(mark, "attackers") ?? defenders;
  const outsider = defenders.find((name) => !attackers.includes(name));
  if (outsider !== undefined)
    refuse("no-grounds", `${listOf(attackers)} may attack ${offender}, but ${outsider} may not.`);
  const on = here(books, offender);
  const answered = defenders.map((other): Effect => ({ on: { ...on, other }, clear: ATTACKED }));
  const used = OFFENCES.map((offence): Effect => ({ on, clear: `aggress-for-${offence}` }));
  return [...used, ...answered, { on, mark: AGGRESSED, detail: { attackers: namesIn(mark, "attackers") } }];
}
