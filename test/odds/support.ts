import { expect } from "vitest";
import { oddsOf } from "../../src/odds/odds.ts";
import { scriptFight } from "../../src/odds/script.ts";
import { quietDesk } from "../../src/referee/desk.ts";
import { parseDocument } from "../../src/referee/document.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";

export const fightOf = (script) => scriptFight(parseDocument(JSON.stringify(script)), shelf);

/** Calls `play` once for every way in which its dice can fall, and gives each result with its chance. */
function everyWay(play, facesOf = (sides) => Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides])) {
  const results = [];
  const more = Symbol();
  const go = (faces, chance) => {
    let [used, wanted] = [0, 0];
    const draw = (sides) => {
      wanted = sides;
      if (used === faces.length) throw more;
      return faces[used++];
    };
    try {
      results.push([play({ roll: (_, count, sides) => Array.from({ length: count }, () => draw(sides)) }), chance]);
    } catch (error) {
      if (error !== more) throw error;
      for (const [face, share] of facesOf(wanted)) go([...faces, face], chance * share);
    }
  };
  go([], 1);
  return results;
}

/** Every roll of every move through the real rules. States that `keyOf` cannot tell apart are merged. */
export function bruteForce({ rulebook, setup, state: start }, keyOf, facesOf, enough = 1e-11) {
  const [policy] = rulebook.odds.policies;
  const odds = { win: Object.fromEntries(setup.fighters.map(({ name }) => [name, 0])), tie: 0 };
  const known = new Map();
  const move = (state) => (dice) =>
    rulebook.decide(state, policy.move(state, dice), quietDesk(setup.options, dice)).reduce(rulebook.evolve, state);
  const merged = (ways) => {
    const states = new Map();
    for (const [state, chance] of ways) {
      const key = keyOf(state);
      states.set(key, [state, chance + (states.get(key)?.[1] ?? 0)]);
    }
    return [...states.values()];
  };
  for (let open = [[start, 1]]; open.reduce((all, [, chance]) => all + chance, 0) > enough; ) {
    const next = open.flatMap(([state, chance]) => {
      if (!known.has(keyOf(state))) known.set(keyOf(state), merged(everyWay(move(state), facesOf)));
      return known.get(keyOf(state)).map(([after, share]) => [after, chance * share]);
    });
    for (const [{ ending }, chance] of next) {
      for (const name of ending?.winners ?? []) odds.win[name] += chance;
      if (ending?.outcome === "tie") odds.tie += chance;
    }
    open = merged(next.filter(([{ ending }]) => ending === undefined));
  }
  return odds;
}

export function expectSame(odds, expected) {
  expect(odds.method, odds.notes.join(" ")).toBe("exact");
  for (const [name, chance] of Object.entries(expected.win)) expect(odds.win[name], name).toBeCloseTo(chance, 9);
  expect(odds.tie, "tie").toBeCloseTo(expected.tie, 9);
}

/** The exact answer lies within four standard errors of a simulation through the real rules. */
export function expectNearSimulation(fight, runs = 2000) {
  const exact = oddsOf(fight);
  const simulated = oddsOf(fight, { simulate: true, runs });
  expect([exact.method, simulated.method], exact.notes.join(" ")).toEqual(["exact", "simulated"]);
  const pairs = Object.keys(exact.win).map((name) => [exact.win[name], simulated.win[name]]);
  for (const [chance, share] of [...pairs, [exact.tie, simulated.tie]]) {
    const error = Math.sqrt(Math.max(0, chance * (1 - chance)) / runs);
    expect(Math.abs(chance - share), `${chance} against ${share}`).toBeLessThanOrEqual(4 * error + 1 / runs);
  }
  expect(Math.abs(simulated.length / exact.length - 1), "the length").toBeLessThan(0.06);
}
