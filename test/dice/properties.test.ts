import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, Refusal } from "../../src/basics/refusal.ts";
import { makeRoll, parseRoll } from "../../src/dice/notation.ts";
import { seededDice } from "../../src/dice/random.ts";
import { roll } from "../../src/dice/roll.ts";

const between = (min, max) => fc.integer({ min, max });
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const oneOf = (text) => fc.constantFrom(...text.split("|"));

const operator = oneOf("kh2|K1| kl|dl1|dh|pl1|!| ie4|ro1|ro<3|rr1|rr>=4|ro=-1");
const operators = fc.array(operator, { maxLength: 2 }).map((list) => list.join(""));
const pool = joined(oneOf("|0|1|4|(1+2)"), oneOf("d6|D20|d%"), operators, oneOf("||||cs>=4| t3|cs<>-1"));
const { sum } = fc.letrec((tie) => ({
  term: fc.oneof({ maxDepth: 3 }, pool, between(1, 9), joined(oneOf("(|-(|+("), tie("sum"), oneOf(")"))),
  sum: fc.oneof({ maxDepth: 3 }, pool, joined(tie("term"), oneOf("+| - |*|/|+-|×"), tie("sum"))),
}));
const typedRoll = joined(oneOf("|/r |3#|x2 "), sum, oneOf("||>=4| = 3|<>2|<-1| ≤ 2+3"), oneOf("| Bite| # +5| ! a  b"));

/** Checks every text that is not refused, and says how many those were. */
function checkEchoes(texts, numRuns) {
  let read = 0;
  const echoes = (typed) => {
    const parsed = attempt(() => parseRoll(typed));
    if (parsed instanceof Refusal) return;
    read++;
    expect(parseRoll(makeRoll(parsed))).toStrictEqual(parsed);
    for (const { total } of roll(parsed, seededDice(read))) expect(Number.isSafeInteger(total)).toBe(true);
  };
  fc.assert(fc.property(texts, echoes), { seed: 1, numRuns });
  return read;
}

test("the echo of a roll parses back to the same roll", () => {
  expect(checkEchoes(typedRoll, 2000)).toBeGreaterThan(1000);
});

test("jumbled notation is refused or read, and never crashes", () => {
  const piece = oneOf("d6|2d20|d|1|0|%|(|)|[|]|+|-|*|/|!|=|<|>| | |#|kh|ro|rr|ie|cs|t|adv|x|a|.|\n|🎲");
  const jumble = fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(""));
  expect(checkEchoes(joined(oneOf("|d20|3d6|3d6 |1+d6|[roll]d4|//roll"), jumble), 10_000)).toBeGreaterThan(1000);
});

const rising = (faces) => faces.toSorted((a, b) => a - b);
const untilNot = (face, again, next) => (again(face) ? untilNot(next(), again, next) : face);
const exploded = (face, from, next) => (face >= from ? [face, ...exploded(next(), from, next)] : [face]);

/** Each operator, one die at a time. */
const BRUTE_FORCE = {
  kh: (faces, n) => rising(faces).reverse().slice(0, n),
  kl: (faces, n) => rising(faces).slice(0, n),
  dh: (faces, n) => rising(faces).reverse().slice(n),
  dl: (faces, n) => rising(faces).slice(n),
  ro: (faces, n, next) => faces.map((face) => (face === n ? next() : face)),
  "rr<": (faces, n, next) => faces.map((face) => untilNot(face, (shown) => shown < n, next)),
  ie: (faces, n, next) => faces.flatMap((face) => exploded(face, n, next)),
};

test("pools agree with brute force", () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(BRUTE_FORCE)), between(2, 5));
  const steps = fc.uniqueArray(step, { maxLength: 4, selector: ([name]) => name });
  const agrees = (count, sides, applied, target, seed) => {
    const dice = seededDice(seed);
    const drawn = [];
    const next = () => {
      drawn.push(...dice.roll("", 1, sides));
      return drawn.at(-1);
    };
    let faces = Array.from({ length: count }, next);
    for (const [name, n] of applied) faces = BRUTE_FORCE[name](faces, n, next);

    const typed = `${count}d${sides}${applied.flat().join("")}`;
    const ours = (text) => roll(parseRoll(text), seededDice(seed))[0];
    expect(ours(typed)).toMatchObject({ faces: drawn, total: faces.reduce((a, b) => a + b, 0) });
    expect(ours(`${typed}>=${target}`).total).toBe(faces.filter((face) => face >= target).length);
  };
  const cases = fc.property(between(0, 8), between(5, 8), steps, between(0, 9), fc.nat(), agrees);
  fc.assert(cases, { seed: 2, numRuns: 2000 });
});
