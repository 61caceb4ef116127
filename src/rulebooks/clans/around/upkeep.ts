import * as z from "zod";
import { DAY, monthsBetween, wallClock } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import { countColumn, markColumn } from "../../../referee/balances.ts";
import type { Balance, Span, Upkeep } from "../../../referee/upkeep.ts";
import { ageAt, SKILL_NAMES, SKILLS } from "../figures.ts";
import type { ClansKinds } from "../kinds.ts";
import type { Options } from "../options.ts";
import { MOST_MOONS, wholeBuildOf } from "../sheet.ts";
import { figures } from "./figures.ts";
import { checkSpread, levelsOwed } from "./growth.ts";
import { type Member, standingOf, woundsOf } from "./standing.ts";

/** "32" or "32/40": what is left comes first. */
const HP_LEFT = /^\d{1,5}(?: ?\/ ?\d{1,5})?$/;

/** A cat's HP follows its age, so what a roster says of it is a wound, which must be able to heal. */
const hitPoints: Balance<ClansKinds> = {
  columns: () => ({
    health: z
      .union([z.int().min(0).max(10_000), z.string().regex(HP_LEFT, "must be the HP left, such as 32 or 32/40")])
      .optional()
      .meta({ headings: ["hp", "hit points", "current hp", "hp left"] }),
  }),
  open(cat, { health: typed }, books, margin) {
    if (typed === undefined) return { effects: [] };
    const health = Number.parseInt(String(typed), 10);
    if (cat.rank === "predator") return { effects: [], sheet: { ...cat, health } };
    const lost = wholeBuildOf({ ...cat, health }).maxHealth - health;
    if (lost === 0) return { effects: [] };
    if (margin.assume("wounds") === "until-healed") {
      return { effects: [{ on: woundsOf(books, cat.name, margin), count: "hp-lost", by: lost }] };
    }
    const message = `${cat.name} starts at full HP: lost HP outlasts a thread only with the house option wounds: until-healed.`;
    margin.note({ code: "assumed", message });
    return { effects: [] };
  },
  read(cat, books, margin) {
    if (cat.rank === "predator") return { health: cat.health };
    const lost = books.count(woundsOf(books, cat.name, margin), "hp-lost");
    return { health: Math.max(0, ageAt(cat.moons ?? 0).health - lost) };
  },
};

export const upkeep: Upkeep<ClansKinds> = {
  fleeting: ["side"],
  check(cat) {
    wholeBuildOf(cat);
    if (cat.rank === "predator" || cat.health === undefined) return;
    refuse("kept-in-books", `Leave health off ${cat.name}'s sheet: a cat's HP follows from its age and its wounds.`);
  },
  checkNew(cat) {
    if (cat.rank === "predator") refuse("forbidden", "Only staff make a predator.");
    if (cat.armour !== undefined || cat.spreadFrom !== undefined) {
      refuse("forbidden", `Only staff may give ${cat.name} an armour or a spreadFrom of its own.`);
    }
    checkSpread(cat.name, ageAt(cat.moons ?? 0), cat);
  },
  age,
  entitle: (cat, books) => standingOf(books, cat),
  figures,
  owed: levelsOwed,
  balances: [
    hitPoints,
    ...SKILLS.map((skill) =>
      countColumn<ClansKinds>(`${skill}Xp`, `xp-${skill}`, [`${SKILL_NAMES[skill]} xp`, `xp ${skill}`]),
    ),
    countColumn("scars", "scars"),
    markColumn("dead", "dead", ["deceased"]),
  ],
  leaveFor(step) {
    if (step.do === "age-up" && step.moons !== undefined) {
      refuse(
        "not-yours-to-give",
        "Leave out moons: here a cat ages by the calendar, and age-up places its new spread.",
      );
    }
    if (step.do === "patrol") return step.with as string[];
    // A fumbled healing roll hurts the patient.
    return step.do === "heal" && step.target !== undefined ? [String(step.target)] : undefined;
  },
};

/** HP and the damage die come with the day. The new spread waits for the player, who places it with `age-up`. */
function age(cat: Member, { from, to, timezone }: Span, { moon }: Options): Member {
  if (cat.moons === undefined || cat.rank === "predator") return cat;
  const passed =
    moon === "calendar-month"
      ? monthsBetween(from, to, timezone)
      : Math.floor((wallClock(to, timezone) - wallClock(from, timezone)) / (moon * DAY));
  const moons = Math.min(MOST_MOONS, Math.max(0, cat.moons + passed));
  if (passed <= 0 || ageAt(moons) === ageAt(cat.moons)) return { ...cat, moons };
  const rank = cat.rank === "kit" ? "apprentice" : cat.rank;
  return { ...cat, moons, rank, spreadFrom: cat.spreadFrom ?? cat.moons };
}
