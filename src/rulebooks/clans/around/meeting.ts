import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Effect } from "../../../referee/books.ts";
import type { ProcedureOutcome } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { PLAIN_LEVEL, TOP_LEVEL } from "../figures.ts";
import { ableCat, type ClansBooks, procedure, type Tried, trySkill, useSkill } from "./standing.ts";

type Meeting = {
  cats: string[];
  clans: string[];
  /** The clan cats that have yet to roll. */
  waitingFor: string[];
  caught: boolean;
  catcher?: string;
};

function meetingIn(books: ClansBooks): Meeting | undefined {
  return books.mark({ scene: books.scene }, "meeting")?.detail as Meeting | undefined;
}

function remember(books: ClansBooks, meeting: Meeting): Effect {
  return { on: { scene: books.scene }, mark: "meeting", detail: meeting };
}

function newMeeting(books: ClansBooks, by: string, other: string | undefined): Meeting {
  if (other === undefined) refuse("invalid-target", `Say whom ${by} is meeting.`);
  const cats = [ableCat(books, by), ableCat(books, other)];
  const [own, theirs] = cats.map(({ clan }) => clan);
  if (sameName(own ?? "", theirs ?? "")) {
    refuse("no-border", "Only a meeting across clans, or of a clan cat and an outsider, needs a roll.");
  }
  return {
    cats: cats.map(({ name }) => name),
    clans: cats.flatMap(({ clan }) => clan ?? []),
    waitingFor: cats.filter(({ clan }) => clan !== undefined).map(({ name }) => name),
    caught: false,
  };
}

export const meet = procedure({
  summary: "Slips away to meet a cat of another clan or an outsider. Each clan cat rolls Dexterity once.",
  fields: () => ({
    with: nameSchema("character").optional().describe("The other cat. The second to roll can leave it out."),
  }),
  decide(step, books, desk) {
    const cat = ableCat(books, step.by);
    const before = meetingIn(books) ?? newMeeting(books, cat.name, step.with);
    if (!before.cats.includes(cat.name)) refuse("other-meeting", `This thread is ${listOf(before.cats)}'s meeting.`);
    if (cat.clan === undefined) refuse("outsider", `${cat.name} is an outsider: only the clan cat rolls.`);
    if (!before.waitingFor.includes(cat.name)) refuse("already-rolled", `${cat.name} has rolled for this meeting.`);
    const { success, working, effects } = useSkill(books, cat, "dex", desk);
    const waitingFor = before.waitingFor.filter((name) => name !== cat.name);
    const meeting = { ...before, waitingFor, caught: before.caught || !success };
    return {
      working: `${working} ${whatNext(meeting)}`,
      result: { success, caught: meeting.caught, waitingFor },
      effects: [remember(books, meeting), ...effects],
    };
  },
});

function whatNext({ waitingFor, caught, clans }: Meeting): string {
  if (waitingFor.length > 0) return `${listOf(waitingFor)} rolls next.`;
  return caught ? `They are caught, by a cat of ${listOf(clans, "or")}.` : "Nobody catches them.";
}

function caughtMeeting(books: ClansBooks): Meeting {
  const meeting = meetingIn(books);
  if (meeting !== undefined && meeting.waitingFor.length > 0) {
    refuse("not-caught", `${listOf(meeting.waitingFor)} has yet to roll Dexterity.`);
  }
  if (!meeting?.caught) refuse("not-caught", "Nobody in this thread has been caught.");
  if (meeting.catcher !== undefined) refuse("already-caught", `${meeting.catcher} has already caught them.`);
  return meeting;
}

function caughtBy(books: ClansBooks, meeting: Meeting, catcher: string, tried: Tried): ProcedureOutcome {
  const knows = tried.success ? "knows why they met" : "finds them, but does not know why they met";
  return {
    working: `${tried.working} ${catcher} ${knows}.`,
    result: { knows: tried.success },
    effects: [remember(books, { ...meeting, catcher })],
  };
}

export const catchThem = procedure({
  summary: "A clanmate of either cat catches a meeting, and rolls Perception to learn its reason.",
  decide({ by }, books, desk) {
    const meeting = caughtMeeting(books);
    const cat = ableCat(books, by);
    if (meeting.cats.includes(by) || !meeting.clans.some((clan) => sameName(clan, cat.clan ?? ""))) {
      refuse("wrong-catcher", `The catcher must be another cat of ${listOf(meeting.clans, "or")}.`);
    }
    const tried = useSkill(books, cat, "per", desk);
    const outcome = caughtBy(books, meeting, by, tried);
    return { ...outcome, effects: [...outcome.effects, ...tried.effects] };
  },
});

export const staffCatch = procedure({
  summary: "With no volunteer, a cat played by staff catches the meeting.",
  by: "staff",
  fields: () => ({ per: z.int().min(1).max(TOP_LEVEL).default(PLAIN_LEVEL).describe("Its Perception level.") }),
  decide({ by, per }, books, desk) {
    const meeting = caughtMeeting(books);
    const catcher = `${by}'s cat`;
    return caughtBy(books, meeting, catcher, trySkill(catcher, "per", per, desk));
  },
});
