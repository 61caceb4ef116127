import { cuesOf } from "./cues.ts";
import { type Deed, isRolledDeed, type RolledDeed, readLabel } from "./deeds.ts";
import type { Named } from "./names.ts";
import type { Told } from "./story.ts";
import type { Throw } from "./throws.ts";
import { ANSWERING, type Cue, ESCAPING } from "./vocabulary.ts";

/** What a turn's words say, before the dice and the state of the fight are looked at. */
export interface Sense {
  /** The deeds that its label and its `Action:` line allow. Empty when it has neither. */
  declared: Deed[];
  /** What the story says that the cat does. */
  firm: Set<Cue>;
  /** The deeds that the story could be telling of. Empty when it firmly tells of none. */
  told: RolledDeed[];
}

/** The rules' own word, which settles it whatever else the story says. */
const DODGE_BY_NAME = /\bdodg(?:es|ed|ing)$|\bto dodge\b/i;

export function senseOf(texts: readonly Told[], lead: Throw | undefined, self: Named, others: readonly Named[]): Sense {
  const clauses = texts.flatMap((told) => told.clauses);
  const { firm, hedged, unaimed, unexplained } = cuesOf(clauses, self, others);
  if (unaimed && firm.has("take")) firm.add("strike");
  const says = (words: RegExp): boolean => clauses.some(({ text }) => words.test(text));
  if (unexplained && firm.has("dodge") && !says(DODGE_BY_NAME)) hedged.add("strike");
  if (firm.has("strike") && !firm.has("take") && says(ESCAPING)) hedged.add("dodge");
  const answers = says(ANSWERING);
  const deedsOf = (cue: Cue): RolledDeed[] => {
    if (cue === "guard") return firm.has("dodge") || firm.has("counter") ? [] : ["dodge", "counter"];
    if (cue !== "strike") return isRolledDeed(cue) ? [cue] : [];
    if (firm.has("counter")) return ["counter"];
    const plainly = firm.has("take") || firm.has("attack") || (firm.has("strike") && !unaimed && !answers);
    return plainly ? ["attack"] : ["attack", "counter"];
  };
  const certain = [...firm].flatMap(deedsOf);
  const told = certain.length === 0 ? [] : [...new Set([...certain, ...[...hedged].flatMap(deedsOf)])];
  return { declared: declaredIn(texts, lead), firm, told };
}

function declaredIn(texts: readonly Told[], lead: Throw | undefined): Deed[] {
  const lines = texts.flatMap(({ declared }) => (declared ? [declared.deeds] : []));
  if (lead === undefined) return lines.at(-1) ?? [];
  const line = lines.findLast((deeds) => deeds.some(isRolledDeed)) ?? [];
  const label = (readLabel(lead.label)?.deeds ?? []).filter(isRolledDeed);
  const agreed = line.filter((deed) => isRolledDeed(deed) && label.includes(deed));
  return agreed.length > 0 ? agreed : [...label, ...line];
}

/** The deeds that the words leave open. The story only chooses among those that a declaration allows. */
export function saidIn({ declared, told }: Sense): Deed[] {
  if (declared.length === 0) return told;
  const both = told.filter((deed) => declared.includes(deed));
  return both.length > 0 ? both : declared;
}

export function saysOnly(sense: Sense, ...deeds: Deed[]): boolean {
  const said = saidIn(sense);
  return said.length > 0 && said.every((deed) => deeds.includes(deed));
}

/** The words are a whole post by themselves: a pass, a fall, a surrender. */
export function needsNoDice({ declared, firm, told }: Sense): boolean {
  if (declared.length > 0) return !declared.some(isRolledDeed);
  return told.length === 0 && (firm.has("take") || firm.has("fall") || firm.has("forfeit"));
}
