import { describe, expect, test } from "vitest";
import { parseStep, stepsOf } from "../../../src/referee/action.ts";
import { judge } from "../../../src/referee/judge.ts";
import { turnsNow } from "../../../src/rulebooks/proctor/fight/turns.ts";
import { proctor } from "../../../src/rulebooks/proctor/index.ts";
import { startFight } from "../../support/random-play.ts";

const d50 = (...faces) => ({ sides: 50, faces });
/** 6 on the chart. */
const HIT = d50(40, 2, 3, 4);
const SPLIT = [
  { target: "Bex", dice: 2 },
  { target: "Cid", dice: 2 },
];

/** A mass spar of Ash, Bex and Cid, in that order, as a log would show it. */
function massSpar({ terms = {}, sheets = {}, position = {} } = {}) {
  const names = ["Ash", "Bex", "Cid"];
  const fighters = names.map((name) => ({ name, dice: "4d50", ...sheets[name] }));
  const fight = startFight(proctor, { type: "mass-spar", terms, fighters });
  let line = 0;
  const see = (step, ...pools) => fight.observe(parseStep(stepsOf(proctor), step).action, pools, { line: ++line });
  see({ by: "The log", do: "position", order: names, ...position });
  return {
    fight,
    attack: (by, fields, ...pools) => see({ by, do: "attack", ...fields }, ...pools),
    result() {
      const { fighters, findings, waitingFor } = judge(fight);
      const found = findings.map(({ code, fighter }) => `${fighter} ${code}`);
      return { health: fighters.map(({ health }) => health), found, waitingFor };
    },
  };
}

describe("a roll out of turn", () => {
  test("is retracted, and rolled as usual on the fighter's turn", () => {
    const { attack, result } = massSpar();
    attack("Bex", { target: "Ash" }, HIT);
    attack("Ash", { target: "Cid" }, HIT);
    expect(result()).toEqual({ health: [40, 40, 34], found: ["Bex out-of-turn"], waitingFor: ["Bex"] });
  });

  test.each([
    ["the terms", { outOfTurn: "stands" }, {}],
    ["the attack", {}, { outOfTurn: "stands" }],
  ])("stands if %s says so, and the fighter's turn is skipped", (_, terms, ruling) => {
    const { attack, result } = massSpar({ terms });
    attack("Bex", { target: "Ash", ...ruling }, HIT);
    attack("Ash", { target: "Cid" }, HIT);
    expect(result()).toEqual({ health: [34, 40, 34], found: ["Bex out-of-turn"], waitingFor: ["Cid"] });
    attack("Cid", { target: "Ash" }, HIT);
    attack("Ash", { target: "Cid" }, HIT);
    expect(result().waitingFor).toEqual(["Bex"]);
  });

  test("that stands after the fighter's turn takes next round's", () => {
    const { attack, result } = massSpar({ terms: { outOfTurn: "stands" } });
    for (const by of ["Ash", "Ash", "Bex"]) attack(by, { target: "Cid" }, HIT);
    attack("Cid", { target: "Ash" }, HIT);
    expect(result()).toEqual({ health: [34, 40, 22], found: ["Ash out-of-turn"], waitingFor: ["Bex"] });
  });
});

describe("an invalid target", () => {
  const position = { round: 2, fighters: [{ name: "Bex", damage: 40 }] };

  test("wastes the roll and the turn", () => {
    const { attack, result } = massSpar({ position });
    attack("Ash", { target: "Bex" }, HIT);
    expect(result()).toEqual({ health: [40, 0, 40], found: ["Ash invalid-target"], waitingFor: ["Cid"] });
  });

  test("wastes only its own part of a split", () => {
    const { attack, result } = massSpar({ position });
    attack("Ash", { split: SPLIT }, d50(50, 50), d50(40, 2));
    expect(result()).toEqual({ health: [40, 0, 34], found: ["Ash invalid-target"], waitingFor: ["Cid"] });
  });
});

describe("wrong dice", () => {
  const WRONG = d50(50, 50, 50);

  test("are discarded and rolled again, without restating the action", () => {
    const { attack, result } = massSpar();
    attack("Ash", { target: "Bex" }, WRONG);
    attack("Ash", {}, HIT);
    expect(result()).toEqual({ health: [40, 34, 40], found: ["Ash wrong-dice"], waitingFor: ["Bex"] });
  });

  test("may come in one action with their re-roll", () => {
    const { attack, result } = massSpar();
    attack("Ash", { target: "Bex" }, { sides: 90, faces: [90, 90, 90, 90] }, HIT);
    expect(result()).toEqual({ health: [40, 34, 40], found: ["Ash wrong-dice"], waitingFor: ["Bex"] });
  });

  test("cannot be redirected", () => {
    const { attack, result } = massSpar();
    attack("Ash", { target: "Bex" }, WRONG);
    attack("Ash", { target: "Cid" }, HIT);
    expect(result()).toMatchObject({ health: [40, 34, 40], found: ["Ash wrong-dice", "Ash invalid-target"] });
  });

  test("that are never rolled again put nobody else out of turn", () => {
    const { attack, result } = massSpar();
    attack("Ash", { target: "Bex" }, WRONG);
    attack("Bex", { target: "Cid" }, HIT);
    expect(result()).toEqual({ health: [40, 40, 34], found: ["Ash wrong-dice"], waitingFor: ["Cid"] });
  });

  test("cost the turn where the terms allow no re-roll", () => {
    const { attack, result } = massSpar({ terms: { rerollWrongDice: false } });
    attack("Ash", { target: "Bex" }, WRONG, HIT);
    expect(result()).toEqual({ health: [40, 40, 40], found: ["Ash wrong-dice"], waitingFor: ["Bex"] });
  });
});

describe("a split attack", () => {
  test("made in one roll is discarded, and rolled again in parts", () => {
    const { attack, result } = massSpar();
    attack("Ash", { split: SPLIT }, d50(50, 50, 50, 50));
    attack("Ash", { split: SPLIT }, d50(40, 2), d50(20, 2));
    expect(result()).toEqual({ health: [40, 34, 38], found: ["Ash wrong-dice"], waitingFor: ["Bex"] });
  });

  test("with a part never rolled keeps the part that was", () => {
    const { attack, result } = massSpar();
    attack("Ash", { split: SPLIT }, d50(40, 2));
    expect(result()).toEqual({ health: [40, 34, 40], found: ["Ash missing-roll"], waitingFor: ["Bex"] });
  });

  test("of more dice than the fighter has is discarded, and puts nobody else out of turn", () => {
    const { attack, result } = massSpar({ sheets: { Ash: { dice: "3d50" } } });
    attack("Ash", { split: SPLIT }, d50(40, 2), d50(20, 2));
    attack("Bex", { target: "Cid" }, HIT);
    expect(result()).toEqual({ health: [30, 40, 34], found: ["Ash wrong-dice"], waitingFor: ["Cid"] });
  });
});

describe("a roll that was not taken", () => {
  test("lapses if it is an honor strike", () => {
    const { attack, result } = massSpar({ sheets: { Bex: { health: 5 } } });
    attack("Ash", { target: "Bex" }, HIT);
    attack("Cid", { target: "Ash" }, HIT);
    expect(result()).toEqual({ health: [34, 0, 40], found: [], waitingFor: ["Ash"] });
  });

  test("lapses if it is a double's", () => {
    const { attack, result } = massSpar({ terms: { doubles: true } });
    attack("Ash", { target: "Bex" }, d50(20, 20, 2, 3));
    attack("Bex", { target: "Ash" }, HIT);
    expect(result()).toEqual({ health: [34, 36, 40], found: [], waitingFor: ["Cid"] });
  });
});

describe("a log that begins midway", () => {
  test("learns a fighter's dice from their first roll, and their health unless it was given", () => {
    const sheets = { Ash: { dice: "unknown" }, Bex: { dice: "unknown", health: 25 }, Cid: { dice: "unknown" } };
    const { fight, attack, result } = massSpar({ sheets });
    attack("Ash", { target: "Cid" }, { sides: 30, faces: [30, 20] });
    attack("Bex", { target: "Cid" }, HIT);
    expect(result()).toEqual({ health: [20, 25, 28], found: [], waitingFor: ["Cid"] });
    expect(judge(fight).fighters.map(({ dice }) => dice)).toEqual(["2d30", "4d50", undefined]);
  });

  test("lets a fighter whose place is unknown step in, and keeps that place", () => {
    const { fight, attack, result } = massSpar({ position: { order: ["Ash", "Cid"], round: 2 } });
    expect(turnsNow(fight.state)).toEqual([
      { name: "Ash", go: "turn", dice: { count: 4, sides: 50 }, optional: false },
      { name: "Bex", go: "turn", dice: { count: 4, sides: 50 }, optional: true },
    ]);
    attack("Ash", { target: "Cid" }, HIT);
    attack("Bex", { target: "Cid" }, HIT);
    expect(fight.state.order).toEqual(["Ash", "Bex", "Cid"]);
    expect(result()).toMatchObject({ found: [], waitingFor: ["Cid"] });
  });
});
