/** Which of the things that a roll could have been its dice and its words leave open. */
import type { Deed } from "./declarations.ts";
import type { Guess } from "./guesses.ts";
import { linesOf, type Move } from "./moves.ts";
import type { Walk } from "./walk.ts";
import { ROLLED, type Rolled } from "./ways.ts";
import type { Words } from "./words.ts";

/** How many throws ahead the same dice are looked for. */
const AHEAD = 60;

export const isRolled = (deed: Deed): deed is Rolled => Object.hasOwn(ROLLED, deed);

/** Dodging is everyday prose, and a deed only for someone who is rearming. */
const special = (deeds: readonly Deed[]): Rolled[] => deeds.filter(isRolled).filter((deed) => deed !== "dodge");

/** The deeds that the same fighter's later rolls of the same dice are said to be. */
function toldElsewhere(walk: Walk, { by, pools, last }: Move): Set<Rolled> {
  const deeds = new Set<Rolled>();
  for (const [offset, other] of walk.throws.slice(last + 1, last + AHEAD).entries()) {
    if (other.by !== by || other.pool.sides !== pools[0]?.sides) continue;
    const { declared, told, hinted, plain } = walk.wordsIn(linesOf(walk, last + 1 + offset));
    const said = special(declared === undefined ? told : [declared.deed]);
    for (const deed of said) deeds.add(deed);
    if (declared === undefined && plain && special(hinted).length === 0) deeds.add("combat");
  }
  return deeds;
}

function hasOneSet(walk: Walk, { by, pools }: Move): boolean {
  return walk.throws.every(
    (each) => each.by !== by || each.pool.faces.length !== 2 || each.pool.sides === pools[0]?.sides,
  );
}

/** The deeds that stay open, the likeliest first. None means that the dice fit nothing the words allow. */
export function openDeeds(walk: Walk, move: Move, legal: readonly Guess[]): Rolled[] {
  const { words } = move;
  const having = (isNew: boolean): Rolled[] => [
    ...new Set(legal.filter(({ learning }) => learning.length > 0 === isNew).map(({ deed }) => deed)),
  ];
  const [known, fresh] = [having(false), having(true)];
  const all = [...known, ...fresh];
  if (move.pools[0]?.faces.length === 3 && all.includes("death-strike") && !known.includes("combat"))
    return ["death-strike"];
  const among = (deeds: readonly Deed[]): Rolled[] => special(deeds).filter((deed) => all.includes(deed));
  const named = among(words.named);
  const told = among(words.told);
  // A spell may name the dice that it changes.
  if (told.includes("cast") && words.spells.some((spell) => spell === "boost" || spell === "weaken")) return ["cast"];
  if (named.length === 1 && (named[0] === "cast" || !told.includes("cast"))) return named;
  const elsewhere = [...toldElsewhere(walk, move)].filter((deed) => all.includes(deed));
  if (told.length > 0) {
    const rivals = told.every((deed) => known.includes(deed)) ? [] : known;
    // Dice that are also the fighter's ordinary ones may be an ordinary blow, told with a flourish.
    const flourish = among(words.clear).length === 0 && [...known, ...elsewhere].includes("combat");
    return [...new Set([...told, ...rivals, ...(flourish ? ["combat" as const] : [])])];
  }
  const hinted = among(words.hinted);
  const open =
    known.length > 0 ? byKnownDice(known, fresh, hinted, words) : byNewDice(walk, move, fresh, hinted, elsewhere);
  return withDodge(open, all, words);
}

function byKnownDice(known: Rolled[], fresh: Rolled[], hinted: Rolled[], { plain }: Words): Rolled[] {
  const ordinary = plain && (known.includes("combat") || fresh.includes("combat"));
  const dice = ordinary && known.includes("combat") ? [] : known;
  return [...new Set([...dice, ...(ordinary ? ["combat" as const] : []), ...hinted])];
}

function byNewDice(walk: Walk, move: Move, fresh: Rolled[], hinted: Rolled[], elsewhere: Rolled[]): Rolled[] {
  const { plain } = move.words;
  const ordinary = plain ? !walk.doubted.has(move.by) : hasOneSet(walk, move);
  // Dice that serve for other deeds too still make a plain blow, if they may be the Combat dice as well.
  const shared = plain && (elsewhere.includes("combat") || hasOneSet(walk, move));
  const unrivalled = hinted.length === 0 && (shared || elsewhere.every((deed) => deed === "combat"));
  if (fresh.includes("combat") && unrivalled && (ordinary || elsewhere.length > 0)) return ["combat"];
  return [...new Set([...hinted, ...elsewhere, ...fresh])];
}

/** One Combat die is an unarmed blow, or a dodge while rearming. */
function withDodge(open: Rolled[], all: readonly Rolled[], { hinted, told, plain }: Words): Rolled[] {
  const others = open.filter((deed) => deed !== "dodge");
  if (!all.includes("dodge")) return others;
  const [dodges, rearms] = [told.includes("dodge"), told.includes("rearm")];
  if (dodges && (rearms || !plain)) return ["dodge"];
  if (dodges || rearms) return ["dodge", ...others];
  return plain && !hinted.includes("dodge") && !hinted.includes("rearm") ? others : [...others, "dodge"];
}

/** Of one deed's ways, those that the words allow. */
export function openWays(guesses: readonly Guess[], deed: Rolled, words: Words): Guess[] {
  const { declared, spells, action } = words;
  const ways = guesses.filter((guess) => guess.deed === deed);
  const mentioned = [
    /\b(?:first|1st)\b/i.test(action) && 1,
    /\b(?:second|2nd) (?:die|dice|blow|strike|swing|attack|one)|the second\W*$/i.test(action) && 2,
  ].filter(Boolean);
  const die = declared?.die ?? (mentioned.length === 1 ? mentioned[0] : undefined);
  const allowed = ways.filter(({ action: step }) => {
    if (step.do === "dodge") return die === undefined || step.die === die;
    if (step.do === "cast")
      return declared?.effect ? step.effect === declared.effect : spells.length !== 1 || spells[0] === step.effect;
    if (step.do !== "hamper") return true;
    if (declared?.split === undefined) return true;
    return step.split === "none" ? !declared.split : declared.split && step.split === (declared.die ?? step.split);
  });
  return allowed.length > 0 ? allowed : ways;
}
