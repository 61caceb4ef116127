import { describe, expect, test } from "vitest";
import { scriptedDice } from "../../../src/dice/scripted.ts";
import { scoredPools } from "../../../src/referee/worth.ts";
import { startFight } from "../../support/random-play.ts";
import { fight, fileOf, load } from "./support.ts";

const HIT = "gauges: { health: 10 }\nactions: { hit: { do: target.health -= 1d10 }, wait: }\n";
const THREE = { fighters: [{ name: "Ash" }, { name: "Bex" }, { name: "Cid" }] };
const healths = (verdict) => verdict.refused ?? verdict.fighters.map(({ health }) => health);
const waits = (rounds) => "Ash wait; Bex wait;".repeat(rounds);

describe("turn order", () => {
  test("only those who tie roll again, and only for their own places", () => {
    const rules = `${HIT}turns: { initiative: 1d20 }`;
    const rolled = "Cid initiative 9; Ash initiative 5; Bex initiative 5";
    expect(fight(rules, rolled, THREE).waitingFor).toEqual(["Ash", "Bex"]);
    const { working } = fight(rules, `${rolled}; Ash initiative 12; Bex initiative 20`, THREE);
    expect(working.at(-1).text).toBe("The order is Cid, Bex and Ash.");
  });

  test("a tie-break comes before a re-roll, and ties may stay as listed", () => {
    const level = "Ash initiative 5; Bex initiative 5";
    expect(fight(`${HIT}turns: { initiative: 1d20, tieBreak: "int(me.name == 'Bex')" }`, level).waitingFor).toEqual([
      "Bex",
    ]);
    expect(fight(`${HIT}turns: { initiative: 1d20, ties: listed }`, level).waitingFor).toEqual(["Ash"]);
  });

  test("initiative may be rolled in every round", () => {
    const steps = `Ash initiative 6; Bex initiative 1; ${waits(1)} Ash initiative 2; Bex initiative 3`;
    expect(fight(`${HIT}turns: { initiative: 1d6, every: round }`, steps).waitingFor).toEqual(["Bex"]);
  });

  test("first-to-act keeps the order of round 1, and any does not", () => {
    const steps = "Cid wait; Bex wait; Ash wait; Cid wait";
    expect(fight(`${HIT}turns: { order: first-to-act }`, steps, THREE).waitingFor).toEqual(["Bex"]);
    expect(fight(`${HIT}turns: { order: any }`, steps, THREE).waitingFor.sort()).toEqual(["Ash", "Bex"]);
    expect(fight(`${HIT}turns: { order: any }`, "Bex wait; Bex wait").refused.code).toBe("out-of-turn");
  });

  test("again gives one more action, also from the start of a turn", () => {
    const rules = `${HIT}when: { turnStarts: again }`;
    expect(fight(rules, "Ash wait").waitingFor).toEqual(["Ash"]);
    expect(fight(rules, "Ash wait; Ash wait").waitingFor).toEqual(["Bex"]);
  });

  test("endRound takes the others' turns", () => {
    expect(fight("actions: { bell: { do: endRound } }", "Ash bell").waitingFor).toEqual(["Ash"]);
  });

  test("dice that are due before anyone acts wait for continue", () => {
    const rules = `${HIT}when: { fightStarts: me.health = 1d10 }`;
    expect(fight(rules, "Ash wait").refused.message).toContain("continue");
    expect(healths(fight(rules, "Bex continue 4 7; Ash wait"))).toEqual([4, 7]);
  });

  test("pass is for a fighter who can do nothing else", () => {
    const rules = "actions: { once: { uses: 1 } }";
    expect(fight(rules, "Ash pass").refused.code).toBe("not-allowed");
    expect(fight(rules, "Ash once; Bex once; Ash pass").waitingFor).toEqual(["Bex"]);
  });

  test("a cooldown of 2 bars two turns, and one of 0 bars only this turn", () => {
    const rules = "actions: { big: { cooldown: 2 }, sip: { free: true, cooldown: 0 }, wait: }";
    expect(fight(rules, `Ash big; Bex wait; ${waits(1)} Ash big`).refused).toMatchObject({
      step: 5,
      code: "cooling-down",
    });
    expect(fight(rules, `Ash big; Bex wait; ${waits(2)} Ash big`).waitingFor).toEqual(["Bex"]);
    expect(fight(rules, `Ash sip; ${waits(1)} Ash sip; Ash sip`).refused).toMatchObject({
      step: 5,
      code: "cooling-down",
    });
  });
});

describe("effects", () => {
  const burning = (keys, turns = "{}") => `gauges: { health: 20 }
turns: ${turns}
effects: { burn: { lasts: 2, stacks: 2, turnEnds: me.health -= me.burn, ${keys} } }
actions: { light: { do: { give: burn, to: target } }, wait: }`;

  // Bex is lit before her first two turns: 1 damage, then 2 for as long as both stacks last.
  test.each([
    ["refresh", 20 - 1 - 2 - 2],
    ["extend", 20 - 1 - 2 - 2 - 2],
    ["keep", 20 - 1 - 2],
    ["separate", 20 - 1 - 2 - 1],
  ])("given again with %s", (repeated, left) => {
    const steps = `${"Ash light; Bex wait;".repeat(2)}${waits(4)}`;
    expect(healths(fight(burning(`repeated: ${repeated}`), steps))).toEqual([20, left]);
  });

  test.each(["together", "secret"])("with moves made %s, it starts in the next round, whoever posts first", (order) => {
    for (const round of ["Ash light; Bex wait;", "Bex wait; Ash light;"]) {
      const rules = burning("", `{ order: ${order} }`);
      expect(healths(fight(rules, round))).toEqual([20, 20]);
      // The second stack joins an effect that is already running, so both burn in rounds 2, 3 and 4.
      expect(healths(fight(rules, round.repeat(2) + waits(4)))).toEqual([20, 14]);
    }
  });

  test.each([
    ["turnEnds", [3, 3]],
    ["turnStarts", [3, 0]],
    ["roundEnds", [0, 0]],
  ])("one's own effect that counts down as %s", (moment, seen) => {
    const rules = `sheet: { guard: 0 }
gauges: { score: 0 }
effects: { wary: { lasts: 1, countsDown: ${moment}, adds: { guard: 3 } } }
actions: { brace: { do: { give: wary, to: me } }, look: { do: "me.score = fighters[1].guard" }, wait: }`;
    expect(fight(rules, "Ash wait; Bex brace; Ash look; Bex look").fighters.map(({ score }) => score)).toEqual(seen);
  });

  test("one that works at the end of a round does so as often as it lasts, whoever goes first", () => {
    const rules = `gauges: { health: 10 }
effects: { bleed: { lasts: 3, roundEnds: me.health -= 1 } }
actions: { cut: { do: { give: bleed, to: target } }, wait: }`;
    expect(healths(fight(rules, `Ash cut; Bex cut; ${waits(4)}`))).toEqual([7, 7]);
  });

  test("it expires with its giver at hand, but not when it is cleared", () => {
    const rules = `gauges: { health: 10 }
effects: { doom: { lasts: 1, expires: [me.health -= 5, source.health -= 1] } }
actions: { curse: { do: { give: doom, to: target } }, pray: { do: { clear: doom, from: me } }, wait: }`;
    expect(healths(fight(rules, "Ash curse; Bex wait"))).toEqual([9, 5]);
    expect(healths(fight(rules, "Ash curse; Bex pray"))).toEqual([10, 10]);
  });

  test("poison at the start of a turn ends the fight before its bearer acts", () => {
    const rules =
      "gauges: { health: 3 }\neffects: { bane: { turnStarts: me.health -= 1d4 } }\nactions: { bite: { do: { give: bane, to: target } } }";
    expect(fight(rules, "Ash bite 3").winners).toEqual(["Ash"]);
  });

  test("a fight in which nobody can ever act is drawn", () => {
    const rules = "effects: { stone: { skips: true } }\nactions: { gaze: { do: { give: stone, to: fighters } } }";
    expect(fight(rules, "Ash gaze")).toMatchObject({ outcome: "tie", reason: "Nobody could act for 50 rounds." });
  });
});

describe("reactions", () => {
  const rules = `gauges: { health: 10 }
actions: { sweep: { target: enemies, before: damage = 1d6, reactions: [duck], do: target.health -= damage } }
reactions: { duck: { uses: 1, do: damage -= 1d4 } }`;

  test("each target of a group answers for itself, and one with no reaction open is not asked", () => {
    expect(fight(rules, "Ash sweep 5; Cid duck 1", THREE).refused).toMatchObject({ step: 2, code: "out-of-turn" });
    expect(fight(rules, "Ash sweep 5; Bex sweep 1", THREE).refused.message).toBe(
      "Bex must first answer Ash's Sweep with duck.",
    );
    expect(healths(fight(rules, "Ash sweep 5; Bex duck 4; Cid duck 1; Bex sweep 3; Ash duck 1", THREE))).toEqual([
      8, 9, 3,
    ]);
  });

  test("a target who forfeits is passed over", () => {
    expect(fight(rules, "Ash sweep 5; Bex forfeit", THREE).waitingFor).toEqual(["Cid"]);
  });
});

describe("secret moves", () => {
  const rules = (more = "") => `gauges: { health: 4 }
turns: { order: secret }
actions:
  hit: { do: target.health -= 1d6 }
  jab: { priority: 1, do: target.health -= 1d6 }
  heal: { do: me.health += 3 }
  slip: { do: [target.health -= 2, me.health = 1 / 0] }
${more}`;

  test("a hidden move changes nothing that can be seen", () => {
    const [hit, heal] = ["hit", "heal"].map((move) => fight(rules(), `Ash ${move}`));
    expect(hit).toEqual(heal);
    expect(hit.waitingFor).toEqual(["Bex"]);
    expect(fight(rules(), "Ash hit; Ash heal").refused.code).toBe("out-of-turn");
  });

  test("healing and damage of one moment come to the same for either fighter", () => {
    expect(healths(fight(rules(), "Ash hit; Bex heal 6"))).toEqual([4, 1]);
    expect(healths(fight(rules(), "Bex hit; Ash heal 6"))).toEqual([1, 4]);
  });

  test("a higher priority rolls first, and with check: action it can stop the other move", () => {
    expect(healths(fight(rules(), "Ash hit; Bex jab 3 1"))).toEqual([1, 3]);
    expect(fight(rules(), "Ash hit; Bex jab 4 4").outcome).toBe("tie");
    expect(fight(rules("end: { check: action }"), "Ash hit; Bex jab 4").winners).toEqual(["Bex"]);
  });

  test("a move that fails at the reveal is undone and reported, and the other stands", () => {
    const verdict = fight(rules(), "Ash slip; Bex hit 1");
    expect(healths(verdict)).toEqual([3, 4]);
    expect(verdict.findings).toMatchObject([{ code: "formula-failed" }]);
    expect(verdict.working.map(({ text }) => text).join()).not.toContain("4 → 2");
  });

  test("when the last to choose leaves, the others' moves are revealed", () => {
    const chosen = "Ash hit target=Bex; Bex hit target=Cid;";
    expect(healths(fight(rules(), `${chosen} Cid forfeit 2`, THREE))).toEqual([4, 2, 4]);
    const ruled = `${chosen} Staff rule ruling=disqualify fighter=Cid reason=Rude; Bex continue 2`;
    expect(healths(fight(rules(), ruled, THREE))).toEqual([4, 2, 4]);
  });
});

describe("endings", () => {
  test.each([
    ["draw", { outcome: "tie", winners: [] }],
    ["first", { winners: ["Ash"] }],
    ["last", { winners: ["Bex"] }],
    ["play-on", { status: "unfinished" }],
  ])("level after the last round, with tie: %s", (tie, verdict) => {
    expect(fight(`${HIT}end: { rounds: 1, tie: ${tie} }`, "Ash hit 3; Bex hit 3")).toMatchObject(verdict);
  });

  test("check: round allows a last blow, and allOut: best can count overkill", () => {
    expect(fight(`${HIT}end: { check: round }`, "Ash hit 10; Bex hit 10").outcome).toBe("tie");
    const rules = `${HIT.replace("10 }", "{ start: 5, min: -99 } }")}end: { check: round, allOut: best }`;
    expect(fight(rules, "Ash hit 7; Bex hit 9")).toMatchObject({
      winners: ["Bex"],
      fighters: [{ health: 0 }, { health: 0 }],
    });
  });

  test("a team wins together, the fallen too, and cannot hit its own", () => {
    const fighters = [{ name: "Ash", side: "Red" }, { name: "Bex" }, { name: "Cid", side: "red" }];
    expect(fight(HIT, "Ash wait; Bex hit 10 target=Ash; Cid hit 10", { fighters }).winners).toEqual(["Ash", "Cid"]);
    expect(fight(HIT, "Ash hit 1 target=Cid", { fighters }).refused.code).toBe("invalid-target");
    expect(fight(HIT, "Ash wait; Bex hit 1", { fighters }).refused.code).toBe("no-target");
  });

  test.each([
    ["{ win: me }", { outcome: "win", winners: ["Ash"] }],
    ["{ out: me }", { outcome: "win", winners: ["Bex"] }],
    ["draw", { outcome: "tie", winners: [] }],
  ])("the step %s", (step, verdict) =>
    expect(fight(`actions: { go: { do: ${step} } }`, "Ash go")).toMatchObject(verdict),
  );

  test("a forfeit and a disqualification have their own outcomes", () => {
    expect(fight(HIT, "Bex forfeit")).toMatchObject({ outcome: "forfeit", winners: ["Ash"] });
    expect(fight(HIT, "Staff rule ruling=disqualify fighter=Ash reason=Rude")).toMatchObject({
      outcome: "default",
      winners: ["Bex"],
    });
  });
});

describe("posts", () => {
  const at = (hour) => `at=2026-03-01T${String(hour).padStart(2, "0")}:00Z`;

  test("a post on the deadline counts, and one after it defaults", () => {
    const rules = `${HIT}posts: { hours: 2 }`;
    expect(fight(rules, `Ash wait ${at(1)}; Bex hit 4 ${at(3)}`)).toMatchObject({
      findings: [],
      deadline: "2026-03-01T05:00:00.000Z",
    });
    const late = fight(rules, `Ash wait ${at(1)}; Bex hit 10 ${at(4)}`);
    expect(late).toMatchObject({
      outcome: "default",
      winners: ["Ash"],
      findings: [{ code: "late-post", fighter: "Bex" }],
    });
    expect(healths(late)).toEqual([10, 10]);
  });

  test("late: skip costs the turn, until too many are missed in a row", () => {
    const rules = `${HIT}posts: { hours: 2, late: skip, misses: 2 }`;
    const once = `Ash wait ${at(1)}; Ash hit 3 ${at(4)};`;
    expect(healths(fight(rules, once))).toEqual([10, 7]);
    expect(fight(rules, `${once} Bex time-out ${at(7)}`).outcome).toBe("default");
    expect(fight(rules, `${once} Bex wait ${at(5)}; Ash wait ${at(6)}; Bex time-out ${at(9)}`).waitingFor).toEqual([
      "Ash",
    ]);
  });

  test("when both are late, neither wins", () => {
    const steps = `Ash wait ${at(1)}; Bex wait ${at(2)}; Ash time-out ${at(5)}`;
    expect(fight(`${HIT}turns: { order: secret }\nposts: { hours: 2 }`, steps).outcome).toBe("void");
  });

  test("a short post is refused", () => {
    expect(fight(`${HIT}posts: { minWords: 50 }`, "Ash wait words=50; Bex wait words=49").refused).toMatchObject({
      step: 2,
      code: "short-post",
    });
  });
});

test("the working shows each die, name and change", () => {
  const rules = `gauges: { health: 10, mana: 3 }
effects: { frostBite: { lasts: 1 } }
actions:
  ice-bolt:
    choose: { power: { max: 3 } }
    cost: { mana: power }
    do: [damage = 2d4 + power, hard = damage > 6, target.health -= damage, { give: frostBite, to: target }, { say: "{target} shivers" }]`;
  expect(fight(rules, "Ash ice-bolt 1 4 power=2").working[0].text).toBe(
    "Ash: Ice bolt (power: 2) on Bex — Ash's mana 3 → 1; damage 2d4 [1, 4] gives 7; hard: yes; Bex's health 10 → 3; Bex has frost bite for 1 turn; Bex shivers.",
  );
});

test("a plain number may stand among a table's dice, in a row or in a column", () => {
  const rules = `gauges: { health: 20 }
sheet: { weapon: [fist, axe] }
tables:
  blow: { 1-3: 0, 4-5: 1d6, 6: 7 }
  weapons: { fist: { damage: 1, reach: 0 }, axe: { damage: 1d8, reach: 1 } }
actions:
  hit: { do: "target.health -= roll(blow[1d6]) + roll(weapons[me.weapon].damage) + weapons[me.weapon].reach" }`;
  const fighters = [{ name: "Ash" }, { name: "Bex", weapon: "axe" }];
  expect(healths(fight(rules, "Ash hit 6; Bex hit 4 2 5; Ash hit 1", { fighters }))).toEqual([12, 11]);
});

test("a loop that cannot end refuses its step, and an action may be called fight", () => {
  const rules =
    "gauges: { health: 9 }\nactions: { fight: { do: { while: 1d6 > 1, do: target.health -= 1 } }, spin: { do: { while: true, do: me.health += 0 } } }";
  expect(healths(fight(rules, "Ash fight 4 2 1"))).toEqual([9, 7]);
  expect(fight(rules, "Ash spin").refused.code).toBe("formula-failed");
});

test("a lone die shows what it came to", () => {
  const steps = "[hit = 1d20 + 3, 'kind = blow[1d6]', plain = 1d4, both = 1d6 + 1d8]";
  const { rulebook } = load(fileOf(`tables: { blow: { 1-5: graze, 6: wound } }\nactions: { hit: { do: ${steps} } }`));
  const bout = startFight(rulebook, { type: "fight", fighters: [{ name: "Ash" }, { name: "Bex" }] });
  bout.play({ by: "Ash", do: "hit" }, scriptedDice([6, 6, 2, 1, 1]));
  const { rolls, events } = bout.entries.at(-1);
  const pools = scoredPools(rolls, events.flatMap(rulebook.worth));
  expect(pools.map(({ worth }) => worth[0]?.text)).toEqual(["= 9", "wound", undefined, undefined, undefined]);
});
