import { nested, onPage, times } from "./making.ts";

const rolled = (most, refusal, notation) => ({ most, refusal, args: (n) => ["roll", notation(n)] });

export const ROLL_LIMITS = onPage("dice", {
  "dice in a roll": rolled(10_000, /dice/, (n) => `${n}d6`),
  "dice in all of a roll's terms": rolled(10_000, /dice/, (n) => `5000d6+${n - 5000}d8`),
  "sides of a die": rolled(1_000_000, /sides/, (n) => `1d${n}`),
  "repeats of a roll": rolled(100, /times/, (n) => `${n}#1d6`),
  "characters in a roll": rolled(2000, /characters/, (n) => "1d6 # ".padEnd(n, "a")),
  "parts of a roll": rolled(200, /numbers|parts/, (n) => times(n, () => "d6", "+")),
  "brackets in a roll": rolled(20, /deep/, (n) => nested(n, "(", "1d6", ")")),
  "operators on one set of dice": rolled(10, /operators/, (n) => `30d6${"dl1".repeat(n)}`),
  "a roll's total": rolled(Number.MAX_SAFE_INTEGER, /too big/, (n) => `1d1+${n - 1}`),
});
