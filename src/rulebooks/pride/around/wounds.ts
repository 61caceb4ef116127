import * as z from "zod";
import { isoTime, later, makeTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect, Mark } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { levelIn } from "../sheet.ts";
import type { PrideMargin } from "../state.ts";
import { type PrideBooks, procedure, textIn, thread, timeIn } from "./marks.ts";

export const WOUNDS = {
  minor: { weeks: 2, medicLevel: 2, healsOn: 6 },
  major: { weeks: 4, medicLevel: 3, healsOn: 8 },
};
const POSTS_BEFORE_HEALING = 5;

export type Severity = keyof typeof WOUNDS;

export interface Wound {
  severity: Severity;
  injuredAt: number;
  healsAt: number;
  treated: boolean;
}

export function woundIn(mark: Mark): Wound {
  // Staff may have typed it.
  const severity = textIn(mark, "severity")?.toLowerCase() === "major" ? "major" : "minor";
  const injuredAt = timeIn(mark, "injuredAt") ?? mark.since;
  const healsAt = timeIn(mark, "healsAt") ?? mark.until ?? later(injuredAt, { weeks: WOUNDS[severity].weeks });
  return { severity, injuredAt, healsAt, treated: mark.detail?.treated === true };
}

function woundOf(books: PrideBooks, character: string): Wound {
  return woundIn(
    books.mark({ character }, "wounded") ?? refuse("not-wounded", `${character} has no wound in the log.`),
  );
}

export function logged(character: string, wound: Wound, margin: PrideMargin): Effect {
  const until = margin.assume("woundClears") === "automatically" ? wound.healsAt : undefined;
  const detail = { ...wound, injuredAt: isoTime(wound.injuredAt), healsAt: isoTime(wound.healsAt) };
  return { on: { character }, mark: "wounded", until, detail };
}

/** Wounds do not add up: a lion keeps the one that heals last. */
export function inflict(books: PrideBooks, character: string, severity: Severity, margin: PrideMargin): Effect[] {
  const healsAt = later(books.now, { weeks: WOUNDS[severity].weeks }, books.timezone);
  const old = books.mark({ character }, "wounded");
  if (old !== undefined && woundIn(old).healsAt > healsAt) return [];
  return [logged(character, { severity, injuredAt: books.now, healsAt, treated: false }, margin)];
}

export const heal = procedure({
  summary:
    "A medic's one roll for an injury, after five posts: a 1 adds a week, and 6 or more (8 for a major wound) halves the time. From level 3 a medic takes the higher of two d10.",
  fields: () => ({
    lion: nameSchema("character").describe("The patient."),
    posts: z.int().min(0).default(POSTS_BEFORE_HEALING).describe("The posts that medic and patient have exchanged."),
  }),
  decide({ by, lion, posts }, books, desk) {
    const { name } = books.character(lion);
    const wound = woundOf(books, name);
    const { medicLevel, healsOn } = WOUNDS[wound.severity];
    const level = levelIn(books.character(by), "medic");
    if (name === by) refuse("own-wound", `${by} needs another medic to treat this wound.`);
    if (level < medicLevel)
      refuse(
        "unqualified",
        `A ${wound.severity} wound needs a medic of level ${medicLevel} or above, which ${by} is not.`,
      );
    if (wound.treated) refuse("already-treated", `${name}'s injury has had its one healing roll.`);
    if (posts < POSTS_BEFORE_HEALING)
      refuse("too-few-posts", `The healing roll comes after ${POSTS_BEFORE_HEALING} posts; there have been ${posts}.`);
    const faces = desk.roll("healing", level >= 3 ? 2 : 1, 10);
    const best = Math.max(...faces);
    let { healsAt } = wound;
    let care = "routine";
    if (best === 1) [care, healsAt] = ["critical-fail", later(healsAt, { weeks: 1 }, books.timezone)];
    if (best >= healsOn) {
      const from = desk.assume("healingHalves") === "total" ? wound.injuredAt : Math.min(books.now, healsAt);
      [care, healsAt] = ["success", Math.round((from + healsAt) / 2)];
    }
    return {
      working: `${by} rolls ${faces.join(" ")} (${care.replace("-", " ")}): ${name}'s wound heals at ${makeTime(healsAt, books.timezone)}.`,
      result: { care, healsAt: isoTime(healsAt) },
      effects: [logged(name, { ...wound, healsAt, treated: true }, desk)],
    };
  },
});

export const reportHealed = procedure({
  summary: "Reports that a wound's time is up, where wounds clear only on request.",
  decide({ by }, books) {
    const { healsAt } = woundOf(books, by);
    if (books.now < healsAt) refuse("still-wounded", `${by} is wounded until ${makeTime(healsAt, books.timezone)}.`);
    return {
      working: `${by} has healed.`,
      result: { healed: true },
      effects: [{ on: { character: by }, clear: "wounded" }],
    };
  },
});

export const woundedLog = procedure({
  summary: "Lists the wounded, and when each heals.",
  by: "anyone",
  decide(_, books) {
    const wounds = books.marked("wounded").map((mark) => ({ name: mark.on.character, ...woundIn(mark) }));
    wounds.sort((a, b) => a.healsAt - b.healsAt);
    const lines = wounds.map(
      ({ name, severity, healsAt }) => `${name}: ${severity} wound, until ${makeTime(healsAt, books.timezone)}.`,
    );
    const wounded = wounds.map(({ name, severity, healsAt }) => ({ name, severity, healsAt: isoTime(healsAt) }));
    return { working: lines.join("\n") || "Nobody is wounded.", result: { wounded }, effects: [] };
  },
});

export const exemptThread = procedure({
  summary:
    "Rules that this thread lies elsewhere in the story's timeline, so that wounds from other threads do not count in it.",
  by: "staff",
  fields: () => ({
    lion: nameSchema("character").optional().describe("Only this lion's wound; without it, everyone's."),
  }),
  decide({ by, lion }, books) {
    const character = lion === undefined ? undefined : books.character(lion).name;
    const on = character === undefined ? thread(books) : { ...thread(books), character };
    const working = `${by} rules that ${character === undefined ? "earlier wounds do" : `${character}'s earlier wound does`} not count in this thread.`;
    return { working, result: { exempt: character ?? "everyone" }, effects: [{ on, mark: "wounds-exempt" }] };
  },
});
