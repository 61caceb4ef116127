import { nameAt, nested, onPage, padded, times } from "./making.ts";

const SCRIPT = "fighters: [{ name: Ash }, { name: Bex }]\n";

/** A file whose action has these steps. */
const fileOf = (steps, sections = "") =>
  `format: 1\nid: edge\n${sections}\ngauges: { score: 0 }\nactions:\n  act:\n    do: ${steps}\n`;
const worked = (formula) => fileOf(`"x = ${formula}"`);
const beside = (sections) => fileOf("me.score += 1", sections);
const ones = (count) => `[${times(count, () => "1", ",")}]`;

/** The file is loaded, and its action is taken once. */
const played = (most, refusal, file, faces = () => "[]") => ({
  most,
  refusal,
  args: (n) => [
    "play",
    { file: `${SCRIPT}steps: [{ by: Ash, do: act, faces: ${faces(n)} }]` },
    "--rules",
    { file: file(n) },
  ],
});

/** Routines that run one another to a depth. */
const routines = (depth) =>
  `routines:\n${times(depth, (at) => `  r${at}: ${at + 1 < depth ? `{ run: r${at + 1} }` : "me.score += 1"}\n`)}`;

export const RULEBOOK_LIMITS = onPage("rulebook-reference", {
  "characters in a rulebook file": played(100_000, /characters/, (n) => padded(beside(""), n, "# a note\n")),
  "aliases in a rulebook file": played(100, /aliases/, (n) =>
    beside(`tables: { t: { a: [&one 1${", *one".repeat(n)}] } }`),
  ),
  "levels in a rulebook file": {
    ...played(30, /nest over/, (n) => beside(`name: ${nested(n - 1, "[", "a", "]")}`)),
    instead: /name/,
  },
  "values in a rulebook file": {
    // The rest of the file has 13, and each alias stands for 1,000.
    ...played(50_000, /values/, (n) => beside(`name: [&row ${ones(998)}${", *row".repeat(48)}, ${ones(n - 49_009)}]`)),
    instead: /name/,
  },
  "sheet keys": played(100, /at most/, (n) => beside(`sheet: { ${times(n, (at) => `${nameAt(at)}: 1`, ", ")} }`)),
  "characters in a formula": played(1000, /formula can have/, (n) => worked(`1${" ".repeat(n - 3)}+1`)),
  "levels in a formula": played(30, /formula can nest/, (n) => worked(nested(n - 1, "(", "1", ")"))),
  "routines that run one another": played(5, /Routines/, (n) => fileOf("{ run: r0 }", routines(n))),
  "dice in an action": played(1000, /dice/, (n) => worked(`500d6 + ${n - 500}d6`), ones),
  "changes in an action": played(2000, /changes/, (n) =>
    fileOf(
      `[{ repeat: 1000, do: me.score += 1 }, { repeat: 500, do: me.score += 1 }, { repeat: ${n - 1500}, do: me.score += 1 }]`,
    ),
  ),
  "sides of a rulebook's die": played(
    1_000_000,
    /sides/,
    (n) => worked(`1d${n}`),
    () => "[1]",
  ),
  "rows in a table": played(1000, /rows/, (n) => beside(`tables: { t: { ${times(n, (at) => `${at}: 1`, ", ")} } }`)),
  "items in a list": played(1000, /list/, (n) => beside(`tables: { t: { a: ${ones(n)} } }`)),
  "items in a list that is joined": played(1000, /list/, (n) =>
    fileOf("x = t.a + t.b", `tables: { t: { a: ${ones(500)}, b: ${ones(n - 500)} } }`),
  ),
  "characters that a step says": played(500, /characters/, (n) => fileOf(`{ say: ${"a".repeat(n)} }`)),
  "characters in a table's text": played(500, /characters/, (n) => beside(`tables: { t: { a: ${"z".repeat(n)} } }`)),
  "a number on a sheet": {
    most: 1_000_000,
    refusal: /might/,
    args: (n) => [
      "play",
      { file: `fighters: [{ name: Ash, might: ${n} }, { name: Bex }]` },
      "--rules",
      { file: beside("sheet: { might: 1 }") },
    ],
  },
  "a number in a formula": played(1e12, /number/, (n) => worked(`${n}`)),
  "a number that is worked out": played(1e12, /number/, (n) => worked(`${n - 1} + 1`)),
});
