const OPPONENT = String.raw`(?:target|foe|attacker)(?:\.[\w.]{1,50}|\[\w{1,40}\])`;
const THEIR_POOL = new RegExp(String.raw`^(?:roll|explode)\( ?${OPPONENT}`);
const THEN_THEIR_BONUS = new RegExp(String.raw`^ ?\+ ?${OPPONENT}`);
const AFTER_THEIR_BONUS = new RegExp(String.raw`${OPPONENT} ?\+ ?$`);
const A_DEFENCE = /def|dodg|sav|block|parr|resist|eva[ds]|guard|soak|their|your|other|target|opp|foe|enemy/i;

/**
 * Whether, at a table, the opponent would throw these dice of a formula: they have the opponent's bonus, or a
 * defence's name, or stand against the same dice, as in `1d100 - 1d100`.
 */
export function isOpponents(formula: string, { start, end }: { start: number; end: number }, label: string): boolean {
  const [before, dice, after] = [formula.slice(0, start), formula.slice(start, end), formula.slice(end)];
  const rival = before.indexOf(dice);
  return (
    A_DEFENCE.test(label) ||
    THEIR_POOL.test(dice) ||
    THEN_THEIR_BONUS.test(after) ||
    AFTER_THEIR_BONUS.test(before.slice(-70)) ||
    (rival >= 0 &&
      /[-<>]=? ?\(?$/.test(before) &&
      !/[<>?]|\b(?:and|or)\b/.test(before.slice(rival).replace(/[<>]=? ?\(?$/, "")))
  );
}

/** All that a formula adds to a roll, where that is one figure of a fighter's: `1d20 + me.might`. */
export interface Bonus {
  key: string;
  /** It is the opponent's figure. */
  opposed: boolean;
}

const ONE_FIGURE = /^ ?\+ ?(me|target|foe|attacker)\.(\w+)\b(?![.[(]| ?[-+*/%])/;

export function bonusOn(formula: string, { start, end }: { start: number; end: number }): Bonus | undefined {
  const [, who, key] = ONE_FIGURE.exec(formula.slice(end)) ?? [];
  const isPart = /[+*/%] ?\(?$/.test(formula.slice(0, start));
  return key === undefined || isPart ? undefined : { key, opposed: who !== "me" };
}
