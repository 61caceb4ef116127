/** Cheating, and team tactics. */
import * as z from "zod";
import { later } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { procedure, untilWhen, who, why } from "./books.ts";

export const BLACKLISTED = "blacklisted";
export const BARRED = "barred-from-masses";
export const CAUGHT = "caught-cheating";
const LOGS_TO_PROVE_TEAMWORK = 3;

export const cheating = procedure({
  summary: "Fines a proven cheat a tenth of their XP, and blacklists them the second time. Void the match first.",
  by: "staff",
  fields: () => ({ character: who("Who cheated."), reason: why() }),
  decide({ character }, books) {
    const { name } = books.character(character);
    const on = { character: name };
    const caught: Effect = { on, count: CAUGHT, by: 1 };
    if (books.count(on, CAUGHT) > 0) {
      return {
        working: `${name} is caught cheating again, and is blacklisted: no match against them counts.`,
        result: { fine: 0, blacklisted: true },
        effects: [caught, { on, mark: BLACKLISTED }],
      };
    }
    const xp = Math.max(0, books.count(on, "xp"));
    const fine = Math.floor(xp / 10);
    return {
      working: `${name} is caught cheating, and is fined 10% of ${xp} XP: ${fine}.`,
      result: { fine, blacklisted: false },
      effects: [caught, { on, count: "xp", by: -fine }],
    };
  },
});

export const teamTactics = procedure({
  summary: "Upholds a complaint of team tactics with a fine, a time out of mass matches, or both.",
  by: "staff",
  fields: () => ({
    characters: z.array(nameSchema("character")).min(2).max(100).describe("Those who worked together."),
    logs: z.int().min(0).describe("How many different mass spars show it."),
    fine: z.int().min(0).default(0).describe("The XP that each loses."),
    days: z.int().min(0).max(3650).default(0).describe("How long each is kept out of mass matches."),
  }),
  decide({ characters, logs, fine, days }, books) {
    const names = [...new Set(characters.map((character) => books.character(character).name))];
    if (logs < LOGS_TO_PROVE_TEAMWORK) {
      refuse(
        "too-few-logs",
        `A complaint of team tactics needs logs of ${LOGS_TO_PROVE_TEAMWORK} different mass spars.`,
      );
    }
    const until = later(books.now, { days }, books.timezone);
    const effects = names.flatMap((character): Effect[] => {
      const on = { character };
      const fined: Effect = { on, count: "xp", by: -Math.min(fine, Math.max(0, books.count(on, "xp"))) };
      return days === 0 ? [fined] : [fined, { on, mark: BARRED, until }];
    });
    const barred = days === 0 ? "" : `, and kept out of mass matches${untilWhen({ until }, books)}`;
    return { working: `${listOf(names)} are fined ${fine} XP each${barred}.`, result: { fine, days }, effects };
  },
});
