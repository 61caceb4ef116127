import { describe, expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { parseDocument } from "../../src/referee/document.ts";
import { parseHouseRules } from "../../src/referee/house-rules.ts";
import { check } from "../../src/referee/scripts/check.ts";
import { play } from "../../src/referee/scripts/play.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { testScripts } from "../support/scripts.ts";

testScripts(new URL(".", import.meta.url), shelf);

// Ash scores 7 + 2 + 7 + 7 = 23.
const SPAR = `rulebook: proctor
type: spar
terms: { target: 50 }
fighters:
  - { name: Ash, dice: 4d50 }
  - { name: Bex, dice: 4d50 }
steps:
  - { by: Ash, do: initiative, faces: [6] }
  - { by: Bex, do: initiative, faces: [2] }
  - { by: Ash, do: attack, faces: [49, 21, 45, 46] }
`;

const played = (text, house) => play(parseDocument(text), shelf, house);

describe("a wrong script is refused at its step and line", () => {
  test.each([
    ["rulebook:", "rulebok:", 0, 1, /no key "rulebok"; did you mean "rulebook"/],
    ["proctor", "procter", 0, 1, /no rulebook "procter"; did you mean "proctor"/],
    ["type: spar", "type: spra", 0, 2, /did you mean "spar"/],
    ["target", "taget", 0, 3, /no key "taget"; did you mean "target"/],
    ["target: 50", "target: lots", 0, 3, /target must be a (whole )?number, but is "lots"/],
    ["Bex, dice", "Bex, dcie", 0, 6, /fighters 2.*"dcie"; did you mean "dice"/],
    ["name: Bex", "name: ash", 0, 6, /Two fighters are called/],
    ["steps:", "stepz:", 0, 8, /did you mean "steps"/],
    ["do: attack", "do: atack", 3, 10, /no step "atack"; did you mean "attack"/],
    ["do: attack", "do: constructor", 3, 10, /no step "constructor"/],
    ["do: attack", "od: attack", 3, 10, /did you mean "do"/],
    ["faces: [49", "face: [49", 3, 10, /did you mean "faces"/],
    ["Ash, do: attack", "Ahs, do: attack", 3, 10, /"Ahs" is not in this fight; did you mean "Ash"/],
    ["49, 21", "51, 21", 3, 10, /cannot show 51/],
    ["49, 21", "4.5, 21", 3, 10, /cannot show 4.5/],
    ["49, 21", "21", 3, 10, /3 faces were given/],
    ["49, 21", "49, 49, 21", 3, 10, /5 faces were given, but 4 dice/],
    ["do: attack", "do: attack, at: 2026-02-31", 3, 10, /at must be a time/],
  ])("%s as %s", (right, wrong, step, line, message) => {
    expect(played(SPAR.replace(right, wrong)).refused).toMatchObject({
      step,
      line,
      message: expect.stringMatching(message),
    });
  });
});

describe("a file that is not a script", () => {
  test.each([
    ["# only a comment\n", "empty", undefined],
    ["a: 1\nb: [1, 2\nc: 3\n", "not-yaml", 3],
    ["a: 1\nb: 2\na: 3\n", "repeated-key", 3],
    ["title: *bold\n", "not-yaml", 1],
    [`a: ${"[".repeat(5000)}`, "too-deep", 1],
    [`${"- ".repeat(5000)}x`, "too-deep", 1],
    [`a: 1\nb: ${"c: ".repeat(20_000)}x`, "too-deep", 2],
    [`{ ${"c: ".repeat(20_000)}x }`, "too-deep", 1],
    [`a: ${"x".repeat(2_000_000)}`, "too-large", undefined],
  ])("%#", (text, code, line) => {
    const refusal = attempt(() => parseDocument(text));
    expect([refusal.code, refusal.place?.line]).toEqual([code, line]);
  });

  test("a list is refused as the set-up", () => {
    expect(played("- 1\n- 2\n").refused).toMatchObject({
      step: 0,
      message: expect.stringContaining("The script must be"),
    });
  });
});

test.each([
  ["JSON", JSON.stringify(parseDocument(SPAR).value, undefined, "\t")],
  [
    "comments in its JSON",
    `// The final\n${JSON.stringify(parseDocument(SPAR).value).replace("{", "{\n  // agreed\n")}`,
  ],
  ["a code fence", `\`\`\`yaml\n${SPAR}\`\`\`\n`],
  ["tabs", SPAR.replaceAll("\n  -", "\n\t-")],
  ["curly quotes", SPAR.replaceAll("Ash,", "“Ash”,")],
  ["another case", SPAR.replace("by: Ash, do: attack", "by: ASH, do: attack").replace("type: spar", "type: Spar")],
])("a script saved with %s gives the same result", (_, text) => {
  expect(played(text).fights[0].fighters).toMatchObject([
    { name: "Ash", score: 23 },
    { name: "Bex", score: 0 },
  ]);
});

test.each([
  ["target: 50", 'target: "50"', 'must be a number, but is "50"; leave out the quotes.'],
  ["do: attack", 'do: "attack "', 'There is no step "attack"; take out the spaces around it.'],
])("a slip that is hard to see in %s is named", (right, wrong, cause) => {
  expect(played(SPAR.replace(right, wrong)).refused.message).toContain(cause);
});

test("a lion with an age and no size is noted as medium", () => {
  const text =
    "{ rulebook: pride, type: spar, fighters: [{ name: Asha, ageMonths: 36 }, { name: Boro, dice: 5-5-5 }] }";
  expect(played(text).fights[0].notes).toMatchObject([{ fighter: "Asha", message: expect.stringMatching("medium") }]);
});

describe("a check fails when", () => {
  test.each([
    ["{ fighters: [{ name: Ash, score: 22 }] }", /fighters › Ash › score: expected 22, got 23/],
    ["{ fighters: [{ name: Cid }] }", /expected "Cid" among/],
    ["{ winners: [Ash] }", /winners: expected \["Ash"\], got \[\]/],
    ["{ findings: [short-post] }", /findings: expected/],
    ["{ statsu: unfinished }", /did you mean "status"/],
    ["{ refused: 3 }", /every step was taken/],
    ["{}", /no expect/],
  ])("it expects %s", (expected, problem) => {
    expect(check(parseDocument(`${SPAR}expect: ${expected}`), shelf).problems).toEqual([
      expect.stringMatching(problem),
    ]);
  });

  test.each(["{ status: unfinished }", "{ refused: 2 }", "{ refused: { step: 3, code: out-of-turn } }"])(
    "step 3 is refused, and it expects %s",
    (expected) => {
      const { problems } = check(parseDocument(`${SPAR.replace("49", "99")}expect: ${expected}`), shelf);
      expect(problems[0]).toMatch(/step 3 \(line 10\) was refused \(impossible-face\)/);
    },
  );
});

describe("house rules", () => {
  const TIE = `rulebook: pride
type: spar
terms: { rounds: 1 }
fighters: [{ name: Asha, dice: 1-0-0 }, { name: Boro, dice: 1-0-0 }]
steps: [{ by: Asha, do: post, faces: [11] }, { by: Boro, do: post, faces: [20] }]
`;
  const house = parseHouseRules("{ extends: pride, options: { tie: defender } }", shelf);

  test("change a result, and the verdict lists the option", () => {
    expect(played(TIE).fights[0].outcome).toBe("tie");
    const [verdict] = played(TIE, house).fights;
    expect(verdict.winners).toEqual(["Boro"]);
    expect(verdict.assumptions).toContainEqual(expect.objectContaining({ option: "tie", value: "defender" }));
  });

  test("give way to a script's own options", () => {
    expect(played(`${TIE}options: { tie: stands }`, house).fights[0].outcome).toBe("tie");
  });

  test("of another rulebook are refused", () => {
    expect(played(SPAR, house).refused).toMatchObject({ step: 0, code: "other-rulebook" });
  });

  test("name the line of a wrong value", () => {
    const refusal = attempt(() => parseHouseRules("extends: pride\noptions:\n  tie: defendr\n", shelf));
    expect([refusal.message, refusal.place]).toEqual([expect.stringContaining('did you mean "defender"'), { line: 3 }]);
  });
});
