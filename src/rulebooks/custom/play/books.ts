import { DAY, makeTime } from "../../../basics/calendar.ts";
import { attempt, Refusal, refuse } from "../../../basics/refusal.ts";
import type { Books, Character, Effect } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Fields } from "../../../referee/schema.ts";
import type { Ending } from "../../../referee/verdict.ts";
import type { Key } from "../compile/keys.ts";
import { inWords } from "../compile/names.ts";
import type { Rules } from "../compile/rules.ts";
import type { Frame } from "../formula/types.ts";
import { LIMITS } from "../limits.ts";
import { Bout } from "./bout.ts";
import type { CustomKinds, State } from "./state.ts";

const MOST_DAYS = 36_500;

/** For rewards and wounds. The ending is handed in, because staff may have overruled it. */
export function afterFrame(rules: Rules, state: State, { winners, outcome }: Ending, who: number): Frame {
  const bout = new Bout(rules, state);
  const won = winners.includes(bout.nameOf(who));
  return bout.frame(who, [won, !won && winners.length > 0, outcome === "tie", outcome]);
}

export function admit(rules: Rules, { fighters }: Setup<CustomKinds>, books: Books): Character<Fields>[] {
  return fighters.map((fighter) => {
    for (const { name, bars } of rules.wounds) {
      const mark = books.mark({ character: fighter.name }, name);
      const until = mark?.until === undefined ? "" : ` until ${makeTime(mark.until)}`;
      if (mark !== undefined && bars) refuse("barred", `${fighter.name} cannot fight${until} (${inWords(name)}).`);
    }
    return entitle(rules, fighter, books);
  });
}

/** A sheet with its wounds, and with what the books hold of any reward that is also one of its numbers. */
export function entitle(rules: Rules, character: Character<Fields>, books: Books): Character<Fields> {
  const on = { character: character.name };
  const frozen = { ...character };
  for (const { name } of rules.wounds) if (books.mark(on, name) !== undefined) frozen[name] = true;
  for (const key of rules.sheet) {
    const value = character[key.name];
    if (typeof value !== "number" || !rules.rewards.some(({ name }) => name === key.name)) continue;
    frozen[key.name] = nearestAllowed(key, value + books.count(on, key.name)) ?? value;
  }
  return frozen;
}

/** A frozen sheet must still be one that the rules allow. */
function nearestAllowed({ min, max, schema }: Key, value: number): number | undefined {
  const within = Math.min(Number(max ?? LIMITS.sheetNumber), Math.max(Number(min ?? -LIMITS.sheetNumber), value));
  return [within, Math.floor(within)].find((each) => schema.safeParse(each).success);
}

/** A formula that fails here gives nothing, and leaves a note: the fight is over, and its result stands. */
export function settle(rules: Rules, state: State, ending: Ending, books: Books, margin: Margin): Effect[] {
  if (ending.outcome === "void") return [];
  const worked = (work: () => number): number => {
    const result = attempt(work);
    if (result instanceof Refusal) margin.note({ code: result.code, message: result.message });
    return result instanceof Refusal ? 0 : result;
  };
  return state.cast.flatMap(({ name: character }, who): Effect[] => {
    const [on, frame] = [{ character }, afterFrame(rules, state, ending, who)];
    const rewards = rules.rewards.map(({ name, amount }) => ({ on, count: name, by: worked(() => amount(frame)) }));
    const wounds = rules.wounds.flatMap(({ name, gets, days }) => {
      const lasts = Math.min(
        MOST_DAYS,
        worked(() => (gets(frame) ? days(frame) : 0)),
      );
      const until = books.now + Math.round(lasts * DAY);
      const old = books.mark(on, name);
      return lasts > 0 && (old === undefined || (old.until ?? Infinity) < until) ? [{ on, mark: name, until }] : [];
    });
    return [...rewards.filter(({ by }) => by !== 0), ...wounds];
  });
}
