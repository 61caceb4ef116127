import type { Post } from "../../../transcripts/post.ts";
import { declarationsIn, type Slot } from "./declared.ts";
import { figuresIn } from "./figures.ts";
import { type Match, once } from "./match.ts";
import { standInsFor } from "./names.ts";
import { type Told, toldIn } from "./prose.ts";
import { isSettled } from "./slots.ts";
import { masked, tidy } from "./text.ts";
import type { Turn } from "./turns.ts";

/** What a text says that a fighter did. It is `loose` unless it has one of these numbers of actions. */
export function actionsIn(match: Match, fighter: string, raw: string, counts: readonly number[]): Told {
  return once(match, `told ${fighter} ${counts} ${raw}`, () => {
    const text = masked(tidy(raw), standInsFor(match, fighter));
    // A fighter called Sin or Rage must not spoil the item's name, so the text is also tried as it stands.
    const declared = declaredIn(declarationsIn(text), counts) ?? declaredIn(declarationsIn(raw), counts);
    if (declared !== undefined) return { slots: declared, footing: "named" };
    return toldIn(text, counts);
  });
}

/** All of a post's declarations together, or the one that is whole by itself. */
function declaredIn(declarations: readonly Slot[][], counts: readonly number[]): Slot[] | undefined {
  for (const count of counts) {
    if (declarations.flat().length === count) return declarations.flat();
    const [whole, ...others] = declarations.filter(({ length }) => length === count);
    if (whole !== undefined && others.every((each) => JSON.stringify(each) === JSON.stringify(whole))) return whole;
  }
  return undefined;
}

/** The words that came with the dice, or else the fighter's posts before or after them, or else the referee's. */
export function toldOf(match: Match, turn: Turn, previous: Turn | undefined, counts: readonly number[]): Told {
  const wordsOf = (posts: readonly Post[], author: string | undefined): string =>
    posts.flatMap((post) => (post.author === author ? post.text : [])).join("\n");
  const read = (text: string): Told => actionsIn(match, turn.by, text, counts);
  const tells = (text: string): boolean => read(text).slots.length > 0;
  // Between a surprise attack and the turn after it, a story is the first roll's if that has no other.
  const spokenFor = previous?.by === turn.by && !tells(previous.text) && !tells(wordsOf(previous.before, turn.by));
  const texts = [turn.text, spokenFor ? "" : wordsOf(turn.before, turn.by), wordsOf(turn.after, turn.by)];
  const own = read(texts.find(tells) ?? "");
  if (own.footing !== "loose" && own.slots.every(isSettled)) return own;

  const judgement = turn.after.find(({ author }) => author === match.referee);
  const judged = read(figuresIn(judgement?.text ?? "", match.fighters).rest);
  if (judged.footing === "loose" || judged.slots.some(({ hinted }) => hinted)) return own;
  if (own.footing === "loose") return { ...judged, footing: "plain" };
  const slots = own.slots.map((slot, place) => common(slot, judged.slots[place]));
  return slots.every(({ kinds }) => kinds.length > 0) ? { ...own, slots } : own;
}

function common(slot: Slot, other: Slot | undefined): Slot {
  return { kinds: slot.kinds.filter((kind) => other?.kinds.includes(kind)), mp: slot.mp ?? other?.mp };
}
