import * as z from "zod";
import { parseAt } from "../referee/action.ts";
import { nameSchema } from "../referee/schema.ts";

// The parts that requests are made of.

export const name = nameSchema().refine((text) => !/\p{Cc}/u.test(text), "must be one line of text");
export const id = z.string().max(100);
export const fields = z.record(z.string(), z.unknown());
export const reason = z.string().trim().min(1).max(1000).describe("Why. It goes in the log.");
export const password = z.string().min(8).max(200);
export const email = z.email().max(200);
export const time = z.string().max(40).describe("An ISO time. Without an offset it is in the community's zone.");

export const paging = z.strictObject({
  after: id.optional().describe("The `next` of the page before."),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  order: z.enum(["oldest", "newest"]).default("oldest").describe("Which come first."),
});

export const transcript = {
  text: z.string().describe("The log or the thread."),
  type: z.string().optional(),
  terms: fields.optional(),
  answers: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe("Choices by question id."),
  asOf: time.optional().describe("A post that had not come by this time is a default."),
};

export const step = z
  .looseObject({
    do: z.string().describe("One of the rulebook's steps. Its own keys go beside it."),
    text: z.string().max(32_000).optional().describe("What the player writes."),
    nonce: z
      .union([z.string().min(1).max(200), z.number().transform(String)])
      .optional()
      .describe("Anything that the host cannot guess. It goes into the dice."),
    as: name.optional().describe("In a community, which of your characters acts."),
  })
  .describe("A step without `by`, `faces`, `at` and `words`.");

export function timeIn(typed: string | undefined, timezone: string | undefined, key: string): number | undefined {
  return typed === undefined ? undefined : parseAt(typed, timezone, key);
}
