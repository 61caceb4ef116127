/** The handbook's terms, as a room spells them. */
import { stanceOn, termsIn } from "../../common/chat-room/terms.ts";
import type { HonorStrike, Terms } from "../terms.ts";

const HONOR_STRIKE = /\bH\.?S\b|\bhonou?rs?[ -]?strikes?\b|\bround honou?r\b|\bno honou?r\b(?![ -]match)/i;

const SWITCHES = {
  mods: /\b(?:mods?|modifiers?|enhance(?:rs?|ments?))\b/i,
  splits: /\bsplit(?:s|ting)?\b|\bS\/A\b/i,
  healing: /\bheal(?:s|ing)?\b/i,
  randomTargets: /\brandom target/i,
  rerollWrongDice: /\bre-?rolls\b/i,
} as const;

export type SaidTerms = Partial<Terms>;

export function saidTerms(text: string): SaidTerms {
  const terms: SaidTerms = termsIn(text);
  for (const term of Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]) {
    const allowed = stanceOn(SWITCHES[term], text);
    if (allowed !== undefined) terms[term] = allowed;
  }
  const honorStrike = honorStrikeIn(text);
  if (honorStrike !== undefined) terms.honorStrike = honorStrike;
  const outOfTurn = /\bout[ -]of[ -]turn[\w ]{0,20}?\b(stand|count|retract)/i.exec(text)?.[1]?.toLowerCase();
  if (outOfTurn !== undefined) terms.outOfTurn = outOfTurn === "retract" ? "retracted" : "stands";
  const punt = /\b([1-9])[ -]round punt/i.exec(text)?.[1];
  if (punt !== undefined) terms.puntRounds = Number(punt);
  return terms;
}

/** `single` stands for one that is allowed, in no named form. */
function honorStrikeIn(text: string): HonorStrike | undefined {
  const allowed = stanceOn(HONOR_STRIKE, text);
  if (allowed === undefined) return undefined;
  const clauses = text.split(/[,;.]/).filter((clause) => HONOR_STRIKE.test(clause));
  const clause = clauses.at(-1) ?? "";
  if (/\b(?:first|1st)[ -](?:round|rd|rnd)|\bround (?:1|one)\b/i.test(clause)) {
    return allowed || /\b(?:after|except|past)\b/i.test(clause) ? "first-round" : "none";
  }
  if (!allowed) return "none";
  if (/\b(?:any|every|all|each)[ -](?:round|rd|rnd)/i.test(clause)) return "any-round";
  return /\b(?:last|final)[ -](?:round|rd|rnd)/i.test(clause) ? "last-round" : "single";
}

/** Words that no other chat-room rulebook has. */
export function hasOwnWords(text: string): boolean {
  return HONOR_STRIKE.test(text) || /\bpunt\b/i.test(text);
}
