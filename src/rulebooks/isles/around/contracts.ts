import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import type { Books, Subject } from "../../../referee/books.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { IslesKinds } from "../kinds.ts";
import type { Sheet } from "../sheet.ts";
import { atWar, commissionOf } from "./guilds.ts";
import { another, living } from "./living.ts";

const procedure = procedureOf<IslesKinds>();

export interface Contract {
  guild: string;
  bounty: number;
}

/** Contracts, consent and having been seen all hold between one assassin and one target. */
export function between(assassin: string, target: string): Subject {
  return { character: assassin, other: target };
}

export function contractOn(books: Books<Sheet>, assassin: string, target: string): Contract | undefined {
  const detail = books.mark(between(assassin, target), "contract")?.detail;
  return detail && { guild: String(detail.guild), bounty: Number(detail.bounty) };
}

export function refuseIfSeen(books: Books<Sheet>, assassin: string, target: string): void {
  if (books.mark(between(assassin, target), "seen") === undefined) return;
  refuse("already-seen", `${target} has seen ${assassin}, who may never try again.`);
}

/** Outside war there must be a bounty, and any bounty must be in the coffers. */
export function checkBounty(books: Books<Sheet>, { guild, bounty }: Contract, target: string, promised = 0): void {
  if (bounty === 0 && !atWar(books, guild, commissionOf(books, target).guild)) {
    refuse("no-bounty", `${guild} is not at war with ${target}'s guild, so the contract needs a bounty.`);
  }
  const gold = books.count({ group: guild }, "gold");
  if (bounty === 0 || bounty + promised <= gold) return;
  const others = promised > 0 ? `, ${promised} of them promised in other bounties` : "";
  const held = `the treasury of ${guild} has ${gold} GP${others}`;
  refuse("treasury-short", `The bounty is ${bounty} GP, but ${held}, by the last report that staff recorded.`);
}

function commandedBy(books: Books<Sheet>, name: string): string {
  const { guild, rank } = commissionOf(books, living(books, name).name);
  if (guild !== undefined && (rank === "guild-commander" || rank === "second-in-command")) return guild;
  return refuse(
    "not-commander",
    `Only a guild's commander or second in command deals in contracts, and ${name} is neither.`,
  );
}

const parties = () => ({
  assassin: nameSchema("character").describe("Who is hired."),
  target: nameSchema("character").describe("Who is to die."),
});

export const contract = procedure({
  summary: "A guild commander or second in command hires an assassin, even one of the guild's own.",
  fields: () => ({
    ...parties(),
    bounty: z.int().min(0).default(0).describe("The gold pieces paid for the kill. It is needed outside war."),
  }),
  decide(step, books) {
    const { bounty } = step;
    const guild = commandedBy(books, step.by);
    const { name: assassin, dice } = living(books, step.assassin);
    const target = another(books, assassin, step.target);
    if (dice?.["death-strike"] === undefined) refuse("no-such-dice", `${assassin} has no Death Strike dice.`);
    refuseIfSeen(books, assassin, target);
    if (contractOn(books, assassin, target))
      refuse("under-contract", `${assassin} already has a contract on ${target}.`);
    const open = books.marked("contract").filter(({ detail }) => sameName(String(detail?.guild), guild));
    checkBounty(books, { guild, bounty }, target, sum(open.map(({ detail }) => Number(detail?.bounty))));
    return {
      working: `${guild} hires ${assassin} against ${target}${bounty > 0 ? ` for ${bounty} GP` : ", as an act of war"}.`,
      result: { guild, assassin, target, bounty },
      effects: [{ on: between(assassin, target), mark: "contract", detail: { guild, bounty } }],
    };
  },
});

export const cancelContract = procedure({
  summary: "Calls off one of the guild's contracts, which frees its bounty.",
  fields: parties,
  decide(step, books) {
    const guild = commandedBy(books, step.by);
    const [assassin, target] = [books.character(step.assassin).name, books.character(step.target).name];
    if (!sameName(contractOn(books, assassin, target)?.guild ?? "", guild)) {
      refuse("no-contract", `${guild} has no contract with ${assassin} on ${target}.`);
    }
    return {
      working: `${guild} calls off ${assassin}'s contract on ${target}.`,
      result: { guild, assassin, target },
      effects: [{ on: between(assassin, target), clear: "contract" }],
    };
  },
});

export const consent = procedure({
  summary: "The target's player allows one attempt by an assassin, or takes that back.",
  fields: () => ({
    assassin: nameSchema("character").describe("Who may try."),
    level: z.string().trim().min(1).max(100).optional().describe("The agreed level of the death match."),
    given: z.boolean().default(true).describe("False takes the consent back."),
  }),
  decide({ by, level, given, ...step }, books) {
    const assassin = another(books, living(books, by).name, step.assassin);
    const on = between(assassin, by);
    return {
      working: `${by} ${given ? "consents" : "no longer consents"} to an attempt by ${assassin}.`,
      result: { assassin, target: by, given },
      effects: [
        given ? { on, mark: "consent", ...(level !== undefined && { detail: { level } }) } : { on, clear: "consent" },
      ],
    };
  },
});
