import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Character } from "../../../referee/books.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import { type Fields, fit, schemaOf } from "../../../referee/schema.ts";
import type { Binding, Upkeep } from "../../../referee/upkeep.ts";
import type { ProctorKinds } from "../kinds.ts";
import { isAttempt, type MatchType } from "../match-types.ts";
import { lineUp } from "../setup/lineup.ts";
import { checkItems } from "../setup/loadout.ts";
import type { Sheet } from "../sheet.ts";
import { namesOf } from "../state.ts";
import { type Terms, terms as termsShape } from "../terms.ts";
import { admitJoiner } from "./admit.ts";
import { balances } from "./balances.ts";
import type { ProctorBooks } from "./books.ts";
import { woundsOf } from "./death.ts";
import { figures } from "./figures.ts";
import { earnedDice } from "./frozen-sheet.ts";
import { offenceOf } from "./home-defence.ts";
import { isCertified, registrationOf } from "./registers.ts";

export const upkeep: Upkeep<ProctorKinds> = {
  fleeting: ["damage", "side", "role"],
  check: checkItems,
  entitle: (sheet, books, margin) => ({
    ...sheet,
    dice: earnedDice(sheet, books, margin),
    damage: woundsOf(books, sheet.name),
  }),
  figures,
  balances,
  parts: ["role"],
  chosen: ["mods"],
  choices({ mods }): z.ZodRawShape {
    const own = mods.map(({ name, kind }) => name ?? kind);
    return own.length === 0 ? {} : { mods: z.array(z.enum(own)).default(own).describe("Those that are carried.") };
  },
  choose: modsCarried,
  knownTerms,
  termsKnown: ["certifiedProctor", "secondOffence"],
  atStake: ({ championFor }) => (championFor === undefined ? [] : [championFor]),
  assent({ type, fighters }) {
    const against = namesOf(fighters);
    return against.map((character) => ({ on: { character }, mark: `consents-to-${type}`, detail: { against } }));
  },
  binding,
  admitLate: (sheet, { step, state }, books, margin) =>
    step === "join" ? admitJoiner(sheet, state, books, margin) : undefined,
};

/** Some of a character's own items, each by its name, its kind or its number on the sheet. */
function modsCarried({ name, mods: own }: Character<Sheet>, { mods: wanted }: Fields): Fields {
  const left = new Set(own);
  const mods = [wanted].flat().map((typed) => {
    const isMeant = (mod: Sheet["mods"][number]): boolean =>
      typeof typed === "string"
        ? sameName(typed, mod.name ?? mod.kind) || sameName(typed, mod.kind)
        : typed === own.indexOf(mod) + 1;
    const mod = [...left].find(isMeant);
    const owned = listOf(own.map((each) => each.name ?? each.kind)) || "none";
    if (mod === undefined) refuse("not-owned", `Choose ${name}'s mods by name from the sheet, which has ${owned}.`);
    left.delete(mod);
    return mod;
  });
  return { mods };
}

function knownTerms({ type, terms, fighters, official }: Setup<ProctorKinds>, books: ProctorBooks): Partial<Terms> {
  const certifiedProctor = official !== undefined && isCertified(books, official);
  const offender = type === "aggress" ? lineUp(type, fighters).fighters.find(({ role }) => role) : undefined;
  return { certifiedProctor, secondOffence: false, ...(offender && offenceOf(books, offender.name, terms.offence)) };
}

/** The handbook sets no time to answer in, so what silence costs is for staff to say. */
function binding({ type, terms, fighters }: Setup<ProctorKinds>, books: ProctorBooks): Binding | undefined {
  if (!areStandard(terms)) return undefined;
  const seated = lineUp(type as MatchType, fighters).fighters;
  const bound = seated.find(({ role }) => role === "target" || role === "offender")?.name;
  if (bound === undefined) return undefined;
  if (isAttempt(type)) {
    const listed = seated.every(({ name, role }) => role !== "assassin" || registrationOf(books, name) === "listed");
    return listed ? { bound, rule: "A registered assassin's attempt cannot be refused." } : undefined;
  }
  const mustStay = terms.offence === "attack" || terms.secondOffence;
  return mustStay
    ? { bound, rule: "Whoever attacked first or offended twice must see the aggress through." }
    : undefined;
}

function areStandard({ certifiedProctor: _, secondOffence: __, offence: ___, ...agreed }: Terms): boolean {
  const standard: Fields = fit(schemaOf(termsShape), {});
  return Object.entries(agreed).every(([key, value]) => value === standard[key]);
}
