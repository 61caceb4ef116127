import { describe, expect, test } from "vitest";
import { story } from "./fights.ts";
import { aside, d10, fightOf, ruleOn, won } from "./posts.ts";

const TIRED = [4, 4, 5];
const NORTH = ["Asha", "Cid", "Esi", "Gale"];
const SOUTH = ["Boro", "Dace", "Fen", "Hale", "Imani", "Jabu", "Kito", "Lulu"];
const sheets = [
  ...NORTH.map((name) => ({ name, pride: "North", ageMonths: 60 })),
  ...SOUTH.map((name) => ({ name, pride: "South", ageMonths: 60 })),
];

const interleaved = (fights) => fights[0].flatMap((_, n) => fights.map((posts) => posts[n]));
const codes = ({ fights }) => fights.flatMap(({ findings }) => findings.map(({ code }) => code));

/** Four lions each win two fights, four at a time. */
function battle(secondDice = TIRED) {
  return [
    ...interleaved(NORTH.map((lion, n) => won(lion, SOUTH[n]))),
    ...interleaved(NORTH.map((lion, n) => won(lion, SOUTH[n + 4], { dice: n === 0 ? secondDice : TIRED }))),
  ];
}

describe.each([
  ["with sheets", { sheets }],
  ["without sheets", {}],
  ["pasted", { form: "mybb-pasted" }],
])("eight fights among a dozen lions, %s", (_, request) => {
  test("come out as eight verdicts, with fatigue carried", () => {
    const ruling = ruleOn(battle(), request);
    expect(ruling.fights.map(({ winners }) => winners[0])).toEqual([...NORTH, ...NORTH]);
    expect(ruling.fights.map(({ fighters }) => fighters[0].dice)).toEqual([
      ...Array(4).fill("5-5-5"),
      ...Array(4).fill("4-4-5"),
    ]);
    expect(codes(ruling)).toEqual([]);
  });

  test("dice not reduced default", () => {
    const ruling = ruleOn(battle([5, 5, 5]), request);
    expect(ruling.fights[4]).toMatchObject({
      outcome: "default",
      winners: ["Imani"],
      rule: expect.stringContaining("fatigue"),
    });
    expect(codes(ruling)).toEqual(["wrong-dice"]);
  });
});

describe("what the thread is", () => {
  const staff = (text) => aside("Soul of the Warrior", text);

  test("eight fights between two prides are a war", () => {
    expect(ruleOn(battle(), { sheets }).thread).toMatchObject({
      kind: "war",
      message: expect.stringContaining("North against South"),
    });
  });

  test("without sheets, separate pairs cannot show two sides", () => {
    expect(ruleOn(battle()).thread).toMatchObject({
      kind: "skirmish",
      message: expect.stringContaining("cannot settle"),
    });
  });

  test("a chain of fights can", () => {
    const chain = SOUTH.map((lion, n) => [lion, SOUTH[n + 1] ?? "Asha"]);
    const escapes = chain
      .map(([a, b]) => fightOf(`@${a} vs. @${b}`))
      .flatMap((post, n) => [post(chain[n][0], 1), post(chain[n][1], 1, { rolls: [d10(9)] })]);
    expect(ruleOn(escapes).thread.kind).toBe("war");
  });

  test("a fight within a pride makes it no war", () => {
    const mixed = sheets.map((sheet) => (sheet.name === "Boro" ? { ...sheet, pride: "North" } : sheet));
    expect(ruleOn(battle(), { sheets: mixed }).thread).toMatchObject({
      kind: "skirmish",
      message: expect.stringContaining("no war"),
    });
  });

  test("once declared a skirmish, it needs nine", () => {
    expect(ruleOn([...battle(), staff("This thread is now officially a skirmish.")], { sheets }).thread.kind).toBe(
      "skirmish",
    );
  });

  test("staff's word settles a war or a raid", () => {
    expect(ruleOn([...battle(), staff("This thread has reached war status!")]).thread.kind).toBe("war");
    const raid = ruleOn([staff("This is now an official raid."), ...battle()], { sheets }).thread;
    expect(raid).toMatchObject({ kind: "raid", message: expect.stringContaining("North won 8") });
  });

  test.each([
    ["RAID DECLARED! Allies have a day.", "raid"],
    ["This is a raid.", "raid"],
    ['"Run," she said. "This is a raid."', "war"],
    ["Is this a raid?", "war"],
  ])("%j makes it a %s", (text, kind) => {
    expect(ruleOn([staff(text), ...battle()], { sheets }).thread.kind).toBe(kind);
  });

  test("five fights are a skirmish, and four are nothing", () => {
    const fights = SOUTH.slice(0, 5).map((lion, n) => won(`Rogue ${"ABCDE"[n]}`, lion));
    expect(ruleOn(fights.flat()).thread.kind).toBe("skirmish");
    expect(ruleOn(fights.slice(1).flat()).thread).toBeUndefined();
  });
});

describe("from one fight to the next", () => {
  test("the same pair fight twice after a tie", () => {
    const post = fightOf("@Asha vs. @Boro");
    const tie = [1, 2, 3].flatMap((n) => [post("Asha", n), post("Boro", n)]);
    const ruling = ruleOn([...tie, ...won("Boro", "Asha", { dice: TIRED, against: TIRED })]);
    expect(ruling.fights.map(({ outcome }) => outcome)).toEqual(["tie", "win"]);
    expect(codes(ruling)).toEqual([]);
  });

  test("an escape in round 1 tires nobody, and the pair may start again", () => {
    const post = fightOf("@Asha vs. @Boro");
    const ruling = ruleOn([post("Asha", 1), post("Boro", 1, { rolls: [d10(9)] }), ...won("Asha", "Boro")]);
    expect(ruling.fights.map(({ outcome }) => outcome)).toEqual(["escape", "win"]);
    expect(codes(ruling)).toEqual([]);
  });

  test("so may they after an early forfeit", () => {
    const post = fightOf("@Asha vs. @Boro");
    const ruling = ruleOn([post("Asha", 1), aside("Boro", "OOC: I forfeit."), ...won("Asha", "Boro")]);
    expect(ruling.fights.map(({ outcome }) => outcome)).toEqual(["void", "win"]);
    expect(codes(ruling)).toEqual([]);
  });

  test("a loser is barred, unless it is a Paladin; a maimed one is wounded too", () => {
    const posts = [
      ...won("Asha", "Boro", { type: "Minor Maim", rounds: 4 }),
      ...won("Boro", "Cid", { dice: [3, 3, 5] }),
    ];
    expect(codes(ruleOn(posts))).toEqual(["barred"]);
    const paladin = ruleOn(posts, { sheets: [{ name: "Boro", ageMonths: 60, perks: ["paladin"] }] });
    expect(codes(paladin)).toEqual([]);
    expect(paladin.fights[1].notes.map(({ code }) => code)).not.toContain("fewer-dice");
  });

  test("an attack on a maim's winner is pointed out, and its own challenge is not", () => {
    const maim = won("Asha", "Boro", { type: "Minor Maim", rounds: 4 });
    const notes = (next) => ruleOn([...maim, ...next]).fights[1].notes.map(({ code }) => code);
    expect(notes(won("Cid", "Asha", { against: TIRED }))).toContain("protected");
    expect(notes(won("Asha", "Cid", { dice: TIRED }))).not.toContain("protected");
  });

  test("a lion that has yet to post is not taken for another of a like name", () => {
    const challenged = (by, request) => {
      const challenge = fightOf(`@${by} vs. @Kiera`)(by, 0, { rolls: [] });
      return ruleOn([...won("Kiara", "Boro"), challenge], request).fights[1].fighters[1].name;
    };
    expect(challenged("Dace")).toBe("Kiera");
    expect(challenged("Boro", { sheets: [{ name: "Kiara" }, { name: "Kiera" }] })).toBe("Kiera");
  });

  test("a lion below four dice should not be fighting", () => {
    expect(
      codes(ruleOn([...won("Asha", "Boro", { dice: [3, 2, 5] }), ...won("Asha", "Cid", { dice: [2, 1, 5] })])),
    ).toEqual(["too-tired"]);
  });

  test("a lion cannot be in two fights at once", () => {
    expect(codes(ruleOn(interleaved([won("Asha", "Boro"), won("Cid", "Asha")])))).toEqual(["interference"]);
  });

  test("a merged post ends one fight and starts the next, each with its own words", () => {
    const merged = (prose) => {
      const [first, second] = [won("Asha", "Boro"), won("Asha", "Cid", { dice: TIRED })];
      const both = { author: "Asha", parts: [...first[4].parts, prose, ...second[0].parts.slice(1)] };
      return ruleOn([...first.slice(0, 4), both, first[5], ...second.slice(1)]);
    };
    expect(merged(story(100)).fights.map(({ winners }) => winners[0])).toEqual(["Asha", "Asha"]);
    expect(codes(merged(story(100)))).toEqual([]);
    expect(merged(story(99)).fights.map(({ winners }) => winners[0])).toEqual(["Asha", "Cid"]);
  });
});
