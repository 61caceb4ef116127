import { type Deed, isRolledDeed, type RolledDeed, readLabel } from "./deeds.ts";
import { isCalled, type Named, namingsIn } from "./names.ts";
import type { Clause, Told } from "./story.ts";
import type { Throw } from "./throws.ts";
import { ANSWERING, type Cue } from "./vocabulary.ts";

/** What a turn's words say, before the dice and the state of the fight are looked at. */
export interface Sense {
  /** The deeds that its label and its `Action:` line allow. Empty when it has neither. */
  declared: Deed[];
  /** What the story says that the cat does. */
  firm: Set<Cue>;
  /** The deeds that the story could be telling of. Empty when it firmly tells of none. */
  told: RolledDeed[];
}

export function isAboutOthers({ subject }: Clause, self: Named, others: readonly Named[]): boolean {
  return subject !== undefined && !isCalled(self, subject.word) && others.some((each) => isCalled(each, subject.word));
}

export function senseOf(texts: readonly Told[], lead: Throw | undefined, self: Named, others: readonly Named[]): Sense {
  const firm = new Set<Cue>();
  const hedged = new Set<Cue>();
  let unaimed = false;
  for (const clause of texts.flatMap(({ clauses }) => clauses)) {
    const theirs = clause.mentions.length > 0 && isAboutOthers(clause, self, others);
    if (theirs && !clause.subject?.inherited) continue;
    for (const { cue, to, hedged: unsure } of clause.mentions) {
      const loose = cue === "strike" && !unsure && !theirs && !isAimed(clause.text, to, others);
      unaimed ||= loose;
      (unsure || theirs || loose ? hedged : firm).add(cue);
    }
  }
  if (unaimed && firm.has("take")) firm.add("strike");
  const answers = texts.some(({ clauses }) => clauses.some(({ text }) => ANSWERING.test(text)));
  const deedsOf = (cue: Cue): RolledDeed[] => {
    if (cue === "guard") return ["dodge", "counter"];
    if (cue !== "strike") return isRolledDeed(cue) ? [cue] : [];
    if (firm.has("counter")) return ["counter"];
    const plainly = firm.has("take") || firm.has("attack") || (firm.has("strike") && !unaimed && !answers);
    return plainly ? ["attack"] : ["attack", "counter"];
  };
  const certain = [...firm].flatMap(deedsOf);
  const told = certain.length === 0 ? [] : [...new Set([...certain, ...[...hedged].flatMap(deedsOf)])];
  return { declared: declaredIn(texts, lead), firm, told };
}

/** "at her", where the verb's phrase may already have taken the "at". */
const AT_SOMEONE = /^\w*\s?\b(?:at|for|on|onto) (?:him|her|them|his|their)\b(?! own)/i;
const NEXT_WORDS = /^(?: \S+){0,3}/;

/** A cat also bites off moss and kicks off the ground: such a verb is a strike only with a cat right after it. */
function isAimed(clause: string, verbEnd: number, others: readonly Named[]): boolean {
  const lastWord = clause.lastIndexOf(" ", verbEnd - 1) + 1;
  const object = NEXT_WORDS.exec(clause.slice(verbEnd))?.[0] ?? "";
  return AT_SOMEONE.test(clause.slice(lastWord)) || namingsIn(object, others).length > 0;
}

function declaredIn(texts: readonly Told[], lead: Throw | undefined): Deed[] {
  const lines = texts.flatMap(({ declared }) => (declared ? [declared.deeds] : []));
  if (lead === undefined) return lines.at(-1) ?? [];
  const line = lines.findLast((deeds) => deeds.some(isRolledDeed)) ?? [];
  const label = (readLabel(lead.label)?.deeds ?? []).filter(isRolledDeed);
  const agreed = line.filter((deed) => isRolledDeed(deed) && label.includes(deed));
  return agreed.length > 0 ? agreed : [...label, ...line];
}

/** The deeds that the words leave open, a declaration before the story. */
export function saidIn({ declared, told }: Sense): Deed[] {
  return declared.length > 0 ? declared : told;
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
