import { describe, expect, test } from "vitest";
import { CLEAN, mass, ruled } from "./log.ts";

const hit = (by, target, faces) => `${by}: ::hits ${target}::\n${by} d50 ${faces}`;
const lines = (...parts) => parts.join("\n");
/** Two dice each, so 20 health. It leaves everyone 16: lines 5 to 10. */
const ROUND = lines(hit("Ash", "Bex", "20 20"), hit("Bex", "Cid", "20 20"), hit("Cid", "Ash", "20 20"));

describe("a log that begins at a score line", () => {
  const opening = (vixen) => `
    GrimWulf: Vixen-${vixen} Marr-10 Tansy-00/20 Grim-12
    GrimWulf: ::cackles:: Oh my.
    GrimWulf: **Marr
    Marrowick: :::trots up and smacks Vixen with a boot::::: Ha!
    Marrowick d30 30 15 30 20`;

  test("keeps the short names of those who neither speak nor roll", () => {
    const verdict = ruled(`${opening("00")}\nGrimWulf: Vixen-11 Marr-10 Tansy-00/20 Grim-12`);
    expect(verdict).toMatchObject({ ...CLEAN, status: "unfinished", noted: expect.stringMatching(/Vixen .* 40/) });
    expect(verdict.figures).toEqual({ Marrowick: 30, Vixen: 29, Tansy: 20, GrimWulf: 28 });
  });

  test("asks for health that decides the winner", () => {
    const log = `Keeper: Ash-05 Bex-18 Cid-41\n${hit("Ash", "Bex", "30 30 10 10")}\nKeeper: Ash-05 Bex-26 Cid-41`;
    expect(ruled(log).asked).toEqual(["health-bex-1"]);
    expect(ruled(log, { answers: { "health-bex-1": "20" } })).toMatchObject({ ...CLEAN, winners: ["Ash"] });
  });

  test("learns the order as it goes", () => {
    const log = `Keeper: Ash-02/20 Bex-02/20 Cid-02/20\n${ROUND}\n${ROUND}\nKeeper: Ash-10/20 Bex-10/20 Cid-10/20`;
    expect(ruled(log)).toMatchObject({ ...CLEAN, figures: { Ash: 10, Bex: 10, Cid: 10 }, waitingFor: ["Ash"] });
  });
});

describe("targets", () => {
  const known = (rest) => `Keeper: everyone has 2d50\n${mass("Mass spar", rest)}`;

  test("the score line settles what the words leave open, and otherwise it is asked", () => {
    const swing = "Ash: ::swings wildly::\nAsh d50 30 30";
    expect(ruled(known(`${swing}\nKeeper: Ash-00 Bex-00 Cid-08`))).toMatchObject({ ...CLEAN, figures: { Cid: 12 } });
    expect(ruled(known(swing)).questions).toMatchObject([{ id: "target-7", choices: ["Bex", "Cid"] }]);
  });

  test("a plain victim is kept against the score line, with a finding", () => {
    const log = known(`${hit("Ash", "Bex", "30 30")}\nKeeper: Ash-00 Bex-00 Cid-08`);
    expect(ruled(log)).toMatchObject({ found: ["score-mismatch@8"], figures: { Bex: 12, Cid: 20 } });
  });

  test("a less plain one is asked about", () => {
    const log = known("Ash: ::ducks Cid and hits Bex::\nAsh d50 30 30\nKeeper: Ash-00 Bex-00 Cid-08");
    expect(ruled(log).asked).toEqual(["target-7"]);
  });

  test.each([
    "::swats Cid (3d), then kicks Bex (1d)::",
    "((SA: 3d Cid, 1d Bex)) ::spins::",
    "::kicks Bex (1 die) and swats Cid (3 dice)::",
    "::swats Cid and kicks Bex::",
  ])("the split %s", (words) => {
    const log = `Keeper: all on 4d50\n${mass("Mass spar", `Ash: ${words}\nAsh d50 30 30 20\nAsh d50 40`)}`;
    expect(ruled(log)).toMatchObject({ ...CLEAN, figures: { Bex: 34, Cid: 30 } });
  });

  test("a split in one roll is wrong dice, and may be rolled again", () => {
    const rest = "Ash: ::swats Cid (1d), then kicks Bex (1d)::\nAsh d50 50 50\nAsh d50 30\nAsh d50 20";
    expect(ruled(known(rest))).toMatchObject({ found: ["wrong-dice@7"], figures: { Bex: 18, Cid: 16 } });
  });

  test("a die picks the target", () => {
    const log = known("Ash: ::closes her eyes::\nAsh d2 2\nAsh d50 30 30");
    expect(ruled(log)).toMatchObject({ ...CLEAN, figures: { Bex: 20, Cid: 12 } });
  });

  test("a roll at someone who is out is wasted", () => {
    const rest = lines(ROUND, hit("Ash", "Bex", "50 50"), hit("Cid", "Bex", "50 50"), hit("Ash", "Cid", "20 20"));
    expect(ruled(mass("MS", rest))).toMatchObject({ found: ["invalid-target@14"], figures: { Ash: 16, Cid: 12 } });
  });

  test("a re-roll cannot be redirected", () => {
    const rest = lines("Ash: ::hits Bex::\nAsh d60 10 10", hit("Ash", "Cid", "30 30"));
    const found = ["wrong-dice@7", "invalid-target@9"];
    expect(ruled(known(rest))).toMatchObject({ found, figures: { Bex: 12, Cid: 20 } });
  });

  test("a room may post the health that is left", () => {
    const rest = lines(hit("Ash", "Bex", "30 30"), "Keeper: Ash 20/20 Bex 12/20 Cid 20/20", hit("Bex", "Ash", "20 20"));
    expect(ruled(known(`${rest}\nKeeper: Ash 16/20 Bex 12/20 Cid 20/20`))).toMatchObject(CLEAN);
  });
});

describe("a roll out of turn", () => {
  const early = lines(ROUND, hit("Cid", "Bex", "30 30"));
  const others = lines(hit("Ash", "Cid", "20 20"), hit("Bex", "Ash", "20 20"));

  test("stands when its roller is then skipped", () => {
    const log = mass("MS", lines(early, others, "Keeper: skipping Cid", hit("Ash", "Cid", "20 20")));
    expect(ruled(log)).toMatchObject({ found: ["out-of-turn@12"], figures: { Ash: 12, Bex: 8, Cid: 8 } });
  });

  test("is retracted when its roller rolls again", () => {
    const log = mass("MS", lines(early, others, hit("Cid", "Ash", "20 20")));
    expect(ruled(log)).toMatchObject({ found: ["out-of-turn@12"], figures: { Ash: 8, Bex: 16, Cid: 12 } });
  });

  test("follows the score line, and is asked about where nothing shows", () => {
    const log = mass("MS", lines(early, hit("Ash", "Cid", "20 20")));
    expect(ruled(`${log}\nKeeper: Ash-04 Bex-12 Cid-08`)).toMatchObject({
      found: ["out-of-turn@12"],
      figures: { Bex: 8 },
    });
    expect(ruled(log).asked).toEqual(["remedy-12"]);
  });
});

describe("absence", () => {
  const withoutBex = lines(hit("Ash", "Cid", "20 10"), hit("Cid", "Ash", "20 10"));

  test.each([
    ["by the room's notice", "OnlineHost: Bex has left the room."],
    ["with no word of it", "Lurker: zzz"],
  ])("a fighter who misses two turns is removed, %s", (_, line) => {
    const verdict = ruled(mass("MS", lines(ROUND, line, withoutBex, withoutBex)));
    expect(verdict).toMatchObject({ ...CLEAN, fighters: [{}, { name: "Bex", condition: "removed" }, {}] });
  });

  test("one who misses one turn fights on", () => {
    const log = mass("MS", lines(ROUND, withoutBex, ROUND));
    expect(ruled(log)).toMatchObject({ ...CLEAN, figures: { Ash: 10, Bex: 12, Cid: 10 } });
  });

  test("an action with no roll is a finding", () => {
    const log = mass(
      "MS",
      lines(ROUND, hit("Ash", "Cid", "20 10"), "Bex: ::hits Ash::", hit("Cid", "Ash", "20 10"), ROUND),
    );
    expect(ruled(log).found).toEqual(["missing-roll@13"]);
  });

  test("the disqualified earn nothing", () => {
    const rest = lines(ROUND, "Keeper: Bex, you are disqualified", hit("Ash", "Cid", "50 50"));
    expect(ruled(mass("MS", rest))).toMatchObject({ ...CLEAN, xp: { Ash: 500, Bex: 0, Cid: 5 } });
  });
});

describe("a first-round honor strike", () => {
  const felled = `Cid: ((2d50))\n${mass("MS", "Ash: ::hits Cid::\nAsh d90 90 90")}`;
  const [strike, turn] = [hit("Cid", "Ash", "30 30"), hit("Bex", "Ash", "20 20")];
  test.each([
    ["at once", lines(strike, turn), 8],
    ["on its turn", lines(turn, strike), 8],
    ["never", turn, 16],
  ])("taken %s", (_, rest, health) => {
    const log = lines(felled, rest, "Ash d90 90 90");
    expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Ash"], figures: { Ash: health } });
  });
});

test("a miscount that puts a fighter out early is one finding, and gives no winner", () => {
  const rest = lines(
    hit("Ash", "Bex", "50 50"),
    "Keeper: Ash-00/20 Bex-21/20 Cid-00/20",
    hit("Cid", "Ash", "20 20"),
    hit("Ash", "Cid", "50 50"),
    hit("Cid", "Ash", "20 20"),
    hit("Ash", "Cid", "50 50"),
    "Keeper: Ash wins",
  );
  const verdict = ruled(`Bex: ((2d50))\n${mass("MS, no HS", rest)}`);
  expect(verdict).toMatchObject({ found: ["score-mismatch@8"], status: "unfinished", figures: { Bex: 4 } });
});

describe("teams", () => {
  const fight = lines(hit("Ash", "Cid", "50 50"), hit("Bex", "Cid", "50 50"));
  test.each([
    "Team spar: Ash & Bex vs Cid, no HS",
    "Team spar, no HS\nKeeper: Team Red: Ash, Bex\nKeeper: Team Blue: Cid",
    "Mass spar, no HS. Teams are Ash and Bex against Cid",
    "Team MS, no HS",
  ])("%s", (terms) => {
    const verdict = ruled(`Cid: ((2d50))\n${mass(terms, fight)}`);
    expect(verdict).toMatchObject({ ...CLEAN, type: "team-spar", winners: ["Ash", "Bex"], xp: { Ash: 125, Cid: 5 } });
  });
});

describe("attempts and aggresses", () => {
  test("an assassin who is not seen kills with the first strike", () => {
    const log = "Bex: ((2d50))\nKeeper: AA on Bex, roll perception\nBex d20 3 9\nAsh: ::strikes::\nAsh d90 90 90 10";
    expect(ruled(log)).toMatchObject({ ...CLEAN, type: "assassination", winners: ["Ash"], xp: { Ash: 850 } });
  });

  test("one who is seen may escape", () => {
    const log = "Keeper: KA on Bex\nBex d20 20 18\nAsh: ::slips away::\nAsh d20 20 20";
    expect(ruled(log)).toMatchObject({ ...CLEAN, type: "kidnap", outcome: "escape" });
  });

  test("a target who survives may flee", () => {
    const log = "Keeper: AA on Bex\nBex d20 3 9\nAsh d50 20 20 20\nAsh d20 2 3\nBex: ::flees::";
    expect(ruled(log)).toMatchObject({ ...CLEAN, outcome: "escape", reason: "Bex fled." });
  });

  test("or fight, from initiative", () => {
    const log = "Keeper: AA on Bex\nBex d20 3 9\nAsh d50 30 30\nAsh d20 2 3\nAsh d6 1\nBex d6 6\nBex d90 90 90";
    expect(ruled(log)).toMatchObject({ ...CLEAN, winners: ["Bex"], figures: { Ash: 0, Bex: 12 } });
  });

  test("the room stands together against an offender", () => {
    const rest = lines("Ash d50 50 50", "Bex d50 50 50");
    const verdict = ruled(`Cid: ((2d50))\n${mass("Home defense aggress against Cid", rest)}`);
    expect(verdict).toMatchObject({ ...CLEAN, type: "aggress", winners: ["Ash", "Bex"], xp: { Ash: 0 } });
  });
});
