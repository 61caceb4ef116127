import * as z from "zod";
import { act } from "../../community/fights/act.ts";
import { dispute } from "../../community/fights/disputes.ts";
import { hideFightText, orderClock } from "../../community/fights/officiating.ts";
import { issueSeat, startQuickFight } from "../../community/fights/quick.ts";
import { recordOf } from "../../community/fights/records.ts";
import { showFight } from "../../community/fights/show.ts";
import { turnsOf } from "../../community/fights/turns.ts";
import { findRulebook } from "../../referee/setup.ts";
import { referenceOf } from "../../reports/reference.ts";
import * as answers from "../answers.ts";
import * as asks from "../asks.ts";
import { forAccount, forAnyone, forFight } from "../route.ts";
import { streamEvents } from "../stream.ts";

const fileOrValue = z.union([z.string(), asks.fields, z.array(z.unknown())]).optional();

export const fightRoutes = [
  forAnyone(
    "GET",
    "/rulebooks",
    {
      summary: "The rulebooks, each with its types, sheet, steps, procedures and house options.",
      answer: z.object({ rulebooks: z.array(z.object({ id: z.string(), name: z.string(), summary: z.string() })) }),
    },
    ({ shelf }) => ({ rulebooks: shelf.map(referenceOf) }),
  ),
  forAnyone(
    "POST",
    "/tally",
    {
      summary: "Rules on every fight in a transcript.",
      large: true,
      body: z.strictObject({
        ...asks.transcript,
        rulebook: z.string().optional(),
        timezone: z.string().optional(),
        sheets: fileOrValue.describe("A list of sheets, or the text of a YAML, JSON or CSV file."),
        rules: fileOrValue.describe("House rules or a community's own rulebook, or the text of either's file."),
      }),
      answer: answers.ruling,
    },
    async (service, { body }) => {
      if (body.rulebook !== undefined && body.rules === undefined) findRulebook(service.shelf, body.rulebook);
      return (await service.tally({ ...body, asOf: asks.timeIn(body.asOf, body.timezone, "asOf") })).ruling;
    },
  ),
  forAnyone(
    "POST",
    "/fights",
    {
      summary: "Starts a quick fight from a script without steps. No account is needed.",
      creates: true,
      body: z.looseObject({
        rulebook: z.string().optional(),
        rules: fileOrValue.describe("House rules or a community's own rulebook, or the text of either's file."),
        type: z.string().optional().describe("It may be left out where a rulebook file has only one."),
        fighters: z.array(asks.fields),
        terms: asks.fields.nullish(),
        options: asks.fields.nullish(),
        withReferee: z.boolean().optional().describe("Adds a referee's seat, which can rule and reissue seats."),
      }),
      answer: answers.quickFight,
    },
    (service, { body }) => startQuickFight(service, body),
  ),
  forAccount(
    "GET",
    "/account/turns",
    {
      summary: "Every fight and challenge that waits for one of your characters, the most urgent first.",
      answer: answers.turns,
    },
    (account, { service }) => turnsOf(service, account),
  ),
  forFight("GET", "", { summary: "The verdict so far, and who may do what.", answer: answers.fight }, showFight),
  forFight(
    "GET",
    "/record",
    { summary: "The file that `dicewarden verify` checks.", answer: answers.record },
    ({ db, row }) => recordOf(db, row),
  ),
  forFight(
    "GET",
    "/events",
    {
      summary: "Every entry and then each new one, as server-sent events. It resumes after `Last-Event-ID`.",
      query: z.strictObject({ after: z.coerce.number().int().min(0).max(1e6).optional() }),
      contentType: "text/event-stream",
    },
    (side, call) => streamEvents(side.row.id, call),
  ),
  forFight(
    "POST",
    "/actions",
    {
      summary: "Takes a step as your seat or your character. Staff rule, retract and overrule here too.",
      body: asks.step.extend({ version: z.int().optional().describe("The fight's `actions` as you last saw them.") }),
      answer: answers.move,
      repeatable: true,
    },
    (side, { body, idempotencyKey }) => act(side, body, idempotencyKey),
  ),
  forFight(
    "POST",
    "/seats",
    {
      summary: "The referee of a quick fight replaces a lost seat, or seats someone who joins.",
      creates: true,
      body: z.strictObject({ fighter: asks.name, reason: asks.reason }),
      answer: answers.seat,
    },
    (side, { body }) => issueSeat(side, body.fighter, body.reason),
  ),
  forFight(
    "POST",
    "/clock",
    {
      summary: "Staff pause, resume or extend the deadline, or confirm a default.",
      body: z.strictObject({
        do: z.enum(["pause", "resume", "extend", "default"]),
        hours: z.number().positive().max(8760).optional(),
        reason: asks.reason,
      }),
      answer: answers.standing,
    },
    (side, { body }) => orderClock(side, body),
  ),
  forFight(
    "POST",
    "/hidden-texts",
    {
      summary: "Staff hide the text of one entry.",
      body: z.strictObject({ entry: z.int32().min(1), reason: asks.reason }),
    },
    (side, { body }) => hideFightText(side, body.entry, body.reason),
  ),
  forFight(
    "POST",
    "/disputes",
    {
      summary: "A fighter's player puts a dispute before staff.",
      creates: true,
      body: z.strictObject({ text: z.string().trim().min(1).max(4000) }),
      answer: answers.made,
    },
    (side, { body }) => dispute(side, body.text),
  ),
];
