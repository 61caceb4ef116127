import { describe } from "vitest";
import { fileOf, testScriptsOf } from "./support.ts";

describe("rewards and wounds", () =>
  testScriptsOf(
    fileOf(`
sheet: { xp: { default: 0, max: 4 } }
gauges: { health: "10 + me.xp - (me.limping ? 4 : 0)" }
actions: { hit: { do: target.health -= 1d20 } }
rewards: { xp: "won ? 5 : 1", gold: 1 / int(won) }
wounds:
  limping: { if: lost, days: 7 }
  resting: { if: true, days: 1, bars: true }
tests:
  - title: The next fight starts with what the last one left
    characters: &both [{ name: Ash }, { name: Bex }]
    steps:
      - &first { do: fight, at: 2026-03-01T12:00Z, type: fight, fighters: [Ash, Bex], steps: [{ by: Ash, do: hit, faces: [10] }] }
      - do: fight
        at: 2026-03-03T12:00Z
        type: fight
        fighters: [Ash, Bex]
        steps: [{ by: Ash, do: forfeit }]
        expect: { fighters: [{ name: Ash, health: 14, xp: 1 }, { name: Bex, health: 7, xp: 5 }] }
    expect:
      books: [{ character: Bex, counts: { xp: 6, gold: 1 }, marks: { limping: { until: 2026-03-08T12:00Z } } }]
  - title: A wound that bars keeps its bearer out
    characters: *both
    steps: [*first, { do: fight, at: 2026-03-02T11:00Z, type: fight, fighters: [Ash, Bex] }]
    expect: { refused: { step: 2, code: barred } }
  - title: XP follows an overruling
    fighters: *both
    steps:
      - { by: Ash, do: hit, faces: [10] }
      - { by: Staff, do: overrule, outcome: win, winners: [Bex], reason: Loaded dice }
    expect: { fighters: [{ name: Ash, xp: 1 }, { name: Bex, xp: 5 }] }
  - title: A void fight gives nothing
    fighters: *both
    steps: [{ by: Staff, do: rule, ruling: void, reason: A mistake }]
    expect: { fighters: [{ name: Ash, xp: null }] }`),
  ));
