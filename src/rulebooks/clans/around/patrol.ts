import * as z from "zod";
import { endOfPeriod, makeTime, periodOf } from "../../../basics/calendar.ts";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { ProcedureOutcome } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { ClansMargin } from "../kinds.ts";
import { gainControl, lockOn, type Patrol, patrolOf, SHARE } from "./control.ts";
import { ableCat, type ClansBooks, type Member, procedure, useSkill } from "./standing.ts";

const PATROLS_A_WEEK = 2;

const territory = () => nameSchema("place").describe("The territory.");

export const contest = procedure({
  summary: "Lists a territory as contested, so that patrols can win control of it.",
  by: "staff",
  fields: () => ({ place: territory() }),
  decide: ({ place }) => ({
    working: `${place} is contested territory.`,
    result: {},
    effects: [{ on: { place }, mark: "contested" }],
  }),
});

function checkTerritory(books: ClansBooks, clan: string, place: string): void {
  if (!books.mark({ place }, "contested")) refuse("not-contested", `Staff have not listed ${place} as contested.`);
  const lock = lockOn(books, place);
  if (lock && !sameName(lock.holder, clan)) refuse("locked", lock.sentence);
  const here = books.mark({ scene: books.scene }, "territory")?.detail?.place;
  if (typeof here === "string" && !sameName(here, place)) refuse("other-territory", `This thread is set in ${here}.`);
}

export const patrol = procedure({
  summary: "Sends two to four clanmates to a contested territory, or to interrupt a rival's patrol in its thread.",
  fields: () => ({
    place: territory(),
    with: z.array(nameSchema("character")).default([]).describe("The other cats.").meta({ title: "Companions" }),
  }),
  decide(step, books) {
    const { by, place } = step;
    const { now, timezone, scene } = books;
    const clan = ableCat(books, by).clan ?? refuse("outsider", `${by} has no clan to patrol for.`);
    const members = [by, ...step.with].map((name) => ableCat(books, name));
    const stranger = members.find((cat) => !sameName(cat.clan ?? "", clan));
    if (stranger) refuse("other-clan", `${stranger.name} is not of ${clan}.`);
    const cats = [...new Set(members.map(({ name }) => name))];
    if (cats.length < 2 || cats.length > 4) refuse("patrol-size", `A patrol has two to four cats, not ${cats.length}.`);
    checkTerritory(books, clan, place);
    if (patrolOf(books, clan)) refuse("already-patrolling", `${clan} already has a patrol in this thread.`);
    const week = { group: clan, period: periodOf(now, "week", timezone) };
    const sent = books.count(week, "patrols") + 1;
    if (sent > PATROLS_A_WEEK) {
      const next = makeTime(endOfPeriod(now, "week", timezone), timezone);
      refuse("patrols-spent", `${clan} has sent its two patrols this week; the next can leave at ${next}.`);
    }
    return {
      working: `${listOf(cats)} patrol ${place} for ${clan}: patrol ${sent} of ${PATROLS_A_WEEK} this week.`,
      result: { cats, patrols: sent },
      effects: [
        { on: week, count: "patrols", by: 1 },
        { on: { group: clan, scene }, mark: "patrol", detail: { clan, place, cats } },
        { on: { scene }, mark: "territory", detail: { place } },
      ],
    };
  },
});

function patrolWith(books: ClansBooks, cat: Member): Patrol {
  const patrol = patrolOf(books, cat.clan);
  if (!patrol?.cats.includes(cat.name)) refuse("not-on-patrol", `${cat.name} is not on a patrol in this thread.`);
  checkTerritory(books, patrol.clan, patrol.place);
  return patrol;
}

/** A deed that earns control once in a thread. */
function credit(books: ClansBooks, patrol: Patrol, deed: "hunted" | "marked", margin: ClansMargin): ProcedureOutcome {
  const on = { group: patrol.clan, scene: books.scene };
  if (books.mark(on, deed)) {
    return {
      working: `${patrol.clan} has already ${deed} here, so it gains no more.`,
      result: { gained: 0 },
      effects: [],
    };
  }
  const gain = gainControl(books, patrol, SHARE, margin);
  return { ...gain, effects: [...gain.effects, { on, mark: deed }] };
}

export const hunt = procedure({
  summary: "A cat on patrol hunts. The patrol's first success gains 25% control.",
  fields: () => ({ skill: z.enum(["dex", "str"]).default("dex").describe("Dexterity, or Strength for large prey.") }),
  decide({ by, skill }, books, desk) {
    const cat = ableCat(books, by);
    const patrol = patrolWith(books, cat);
    const { success, working, effects } = useSkill(books, cat, skill, desk);
    if (!success) return { working, result: { success, gained: 0 }, effects };
    const gain = credit(books, patrol, "hunted", desk);
    return {
      working: `${working} ${gain.working}`,
      result: { success, ...gain.result },
      effects: [...effects, ...gain.effects],
    };
  },
});

export const markBorder = procedure({
  summary: "A cat on patrol marks the border, which gains 25% control once.",
  decide({ by }, books, desk) {
    const gain = credit(books, patrolWith(books, ableCat(books, by)), "marked", desk);
    return { ...gain, working: `${by} marks the border. ${gain.working}` };
  },
});
