import { refuse } from "../../../basics/refusal.ts";
import type { Cat, ClansDesk, Event, LastPost, State } from "../kinds.ts";
import { targetOf } from "./attack.ts";
import { catNamed } from "./cats.ts";
import { act, asPost } from "./post.ts";
import { afterTaking } from "./take.ts";

type Remedy = "reroll" | "grapple";

/** What the last post is still open to, given consent. */
export function remedyFor(last: LastPost | undefined): Remedy | undefined {
  if (!last?.rolled) return undefined;
  if (!last.rerolled) return "reroll";
  return ["attack", "dodge", "counter"].includes(last.action.do) ? "grapple" : undefined;
}

function openTo({ last }: State, remedy: Remedy): LastPost {
  if (last !== undefined && remedyFor(last) === remedy) return last;
  if (remedy === "grapple") refuse("no-grapple", "A grapple can only replace a re-rolled attack, dodge or counter.");
  if (last?.rerolled) refuse("one-reroll", "There is one re-roll: take its result, or agree on a grapple.");
  return refuse("nothing-to-reroll", "Only the dice of the last post can be rolled again, and there are none.");
}

export function consent(state: State, cat: Cat, to: Remedy): Event[] {
  const roller = catNamed(state, openTo(state, to).action.by);
  if (roller.side === cat.side) refuse("no-consent", `Consent must come from an opponent of ${roller.name}.`);
  return [{ kind: "consent", by: cat.name, to }];
}

/** The fight as it stood before the cat's last post, which an opponent has agreed to undo. */
function rewind(state: State, cat: Cat, remedy: Remedy): { earlier: State; last: LastPost; undo: Event } {
  const last = openTo(state, remedy);
  if (last.action.by !== cat.name) refuse("not-your-roll", `The last roll was ${last.action.by}'s, not ${cat.name}'s.`);
  if (last.consent !== remedy) {
    refuse("no-consent", `${cat.name} needs an opponent's consent to ${remedy === "reroll" ? "re-roll" : "grapple"}.`);
  }
  const undo: Event = { kind: "undo", by: cat.name, for: remedy, round: state.round };
  return { earlier: { ...state, ...last.before }, last, undo };
}

export function reroll(state: State, cat: Cat, desk: ClansDesk): Event[] {
  const { earlier, last, undo } = rewind(state, cat, "reroll");
  return [undo, ...asPost(earlier, last.action, true, act(earlier, catNamed(earlier, cat.name), last.action, desk))];
}

/** The exchange deals no damage. An attacker has still taken what hung over it before it rolled. */
export function grapple(state: State, cat: Cat, desk: ClansDesk): Event[] {
  const { earlier, last, undo } = rewind(state, cat, "grapple");
  const { action } = last;
  const roller = catNamed(earlier, cat.name);
  const partners =
    action.do === "attack" ? [targetOf(earlier, roller, action.target).name] : roller.blows.map(({ from }) => from);
  const favours = [...new Set([cat.name, ...(desk.assume("grappleAdvantage") === "both" ? partners : [])])];
  const held: Event[] = [{ kind: "grapple", by: cat.name, favours, skill: action.do === "dodge" ? "dex" : "str" }];
  const events = action.do === "attack" ? afterTaking(earlier, roller, () => held) : held;
  return [undo, ...asPost(earlier, action, true, events)];
}
