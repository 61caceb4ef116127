import { proctor } from "../../../../src/rulebooks/proctor/index.ts";
import { chanceOf, playAtRandom } from "../../../support/random-play.ts";
import { CHATTER, DECLARED } from "./phrasings.ts";

const NAMES = ["Ashlin", "Bexley99", "xXCidXx", "DovTheRed", "Ember", "FennWulf"];
const SHORT = { Ashlin: "Ash", Bexley99: "Bex", xXCidXx: "Cid", DovTheRed: "Dov", Ember: "Ember", FennWulf: "Fenn" };
const KEEPER = "Keeper";

const TYPES = {
  spar: { words: ["Spar", "Single spar", "Friendly spar"], sizes: [2], points: true },
  "honor-match": { words: ["Honor match", "HM"], sizes: [2], points: true, equal: true },
  "slave-match": { words: ["Slave match", "SM"], sizes: [2], points: true },
  "release-match": { words: ["Release match", "RM"], sizes: [2], points: true },
  "war-match": { words: ["War match"], sizes: [2] },
  "death-match": { words: ["Death match", "DM"], sizes: [2, 3, 4], lethal: true },
  "mass-spar": { words: ["Mass spar", "MS"], sizes: [3, 4, 5, 6] },
  "tournament-mass": { words: ["Tournament mass spar", "Tournament MS"], sizes: [3, 4], equal: true },
  "team-spar": { words: ["Team spar", "Team MS"], sizes: [3, 4, 5] },
  brawl: { words: ["Brawl", "Bar brawl"], sizes: [2, 3, 4] },
};

const ALL_TYPES = Object.keys(TYPES);

const HONOR_STRIKES = {
  none: "no HS",
  "first-round": "HS first round",
  "last-round": "last round HS",
  "any-round": "HS any round",
};

/** A random legal set-up, and the line that states it. */
function setUp(chance, types, plain) {
  const type = chance.pick(types);
  const { words, sizes, points, equal, lethal } = TYPES[type];
  const size = chance.pick(sizes);
  const hand = () => `${chance.between(points ? 3 : 2, 4)}d${chance.between(35, 90)}`;
  const shared = type === "brawl" ? "3d30" : equal ? hand() : undefined;
  const fighters = NAMES.slice(0, size).map((name, at) => ({
    name,
    dice: shared ?? hand(),
    ...(type === "team-spar" && { side: at % 2 === 0 ? "Red" : "Blue" }),
  }));
  const terms = {};
  const said = [chance.pick(words)];
  if (points && type === "honor-match" && chance.oneIn(2)) {
    terms.rounds = chance.between(3, 6);
    said.push(`${terms.rounds} rounds`);
  } else if (points) {
    terms.target = chance.between(4, 20) * 5;
    said[0] += chance.pick([` to ${terms.target}`, `, first to ${terms.target}`]);
  }
  if (!plain && chance.oneIn(3)) {
    Object.assign(terms, { selfies: true, instants: true, doubles: true });
    said.push("SIDs allowed");
  } else said.push("no SIDs");
  if (!plain && chance.oneIn(4)) {
    terms.mods = true;
    for (const fighter of fighters) {
      const sword = { kind: "offense", bonus: chance.between(1, 3), name: "sword" };
      const armor = { kind: "defense", bonus: chance.between(1, 3), name: "armor" };
      fighter.mods = chance.pick([[], [sword], [armor], [sword, armor]]);
    }
  }
  said.push(terms.mods ? "mods allowed" : chance.pick(["no mods", "no enhancers"]));
  if (!lethal && type !== "war-match" && terms.rounds === undefined && chance.oneIn(2)) {
    terms.honorStrike = points ? "none" : chance.pick(Object.keys(HONOR_STRIKES));
    said.push(HONOR_STRIKES[terms.honorStrike]);
  }
  return { script: { type, terms, fighters, proctor: KEEPER }, heading: said.join(", ") };
}

function scoreLine(state, fighters, style, slip = {}) {
  const entries = state.fighters.map((fighter) => {
    const figure = (state.goal.to === "health" ? fighter.damage : fighter.score) + (slip[fighter.name] ?? 0);
    const mark = state.goal.to === "health" && fighter.health !== 40 ? `/${fighter.health}` : "";
    const short = SHORT[fighter.name];
    return [`${short}-${String(figure).padStart(2, "0")}${mark}`, `${short} ${figure}`, `${fighter.name}: ${figure}`][
      style
    ];
  });
  return entries.slice(0, fighters).join(style === 2 ? ", " : " ");
}

const modsOf = ({ mods = [] }) => mods.map(({ bonus, name }) => `+${bonus} ${name}`).join(", ");

function tell(step, targets, script, phrasings, chance) {
  const own = modsOf(script.fighters.find(({ name }) => name === step.by));
  const mods = own === "" ? "" : ` ((${own}))`;
  if (step.split)
    return `::${step.split.map(({ target, dice }) => `swats ${SHORT[target]} (${dice}d)`).join(", then ")}::${mods}`;
  const others = script.fighters.filter(({ name }) => name !== step.by && name !== targets[0]);
  const other = others.length > 0 ? SHORT[chance.pick(others).name] : "the crowd";
  const victim = chance.oneIn(3) ? targets[0] : SHORT[targets[0]];
  return chance.pick(phrasings).replace(/\bO\b/g, other).replace(/\bV\b/g, victim) + mods;
}

/**
 * Plays a seeded legal match, and tells it as a room would. Each of its `goes` is one step, with its `words`, its
 * `rolls` and the `state` after it. `scores` is "turn", "round" or "never"; a `plain` match has no SIDs, mods or splits.
 */
export function playMatch(seed, { types = ALL_TYPES, phrasings = DECLARED, scores = "turn", plain = false } = {}) {
  const chance = chanceOf(seed + 1_000_000);
  const { script, heading } = setUp(chance, types, plain);
  const goes = [];
  const allow = (offer, { state }) =>
    (offer.do !== "leave" || state.fighters.some(({ attackedIn }) => attackedIn > 0)) &&
    ["initiative", "attack", ...(plain ? [] : ["skip", "leave", "shift"])].includes(offer.do) &&
    !(offer.fields?.some(({ name }) => name === "split") && (plain || script.terms.mods));
  const dress = ({ mods, ...step }) => (step.do === "skip" ? { ...step, by: KEEPER } : step);
  const afterEach = (fight, entry, taken) => {
    const step = taken.at(-1);
    const targets = entry.events.filter(({ kind }) => kind === "blow").map(({ target }) => target);
    const words = {
      attack: () => tell(step, targets, script, phrasings, chance),
      skip: () => `${SHORT[step.fighter]} is not here, skipping`,
      leave: () => "I forfeit",
      shift: () => "::shifts into 4d form::",
    }[step.do]?.();
    const rolls = entry.rolls.map(({ sides, faces }) => ({ sides, faces }));
    goes.push({ step, by: step.by, words, rolls, targets, state: fight.state, before: goes.at(-1)?.state });
  };
  const { fight } = playAtRandom(proctor, script, seed, { allow, dress, afterEach, rarely: 25 });
  return {
    seed,
    fight,
    script,
    heading,
    goes,
    scores,
    style: chance.between(0, 2),
    declares: !plain || fight.state.fighters.some(({ attackedIn }) => attackedIn === 0),
  };
}

/** The match as messages. A go's `slip` is added to its score line's figures, and `extra` messages come before it. */
export function saidOf({ seed, script, heading, goes, scores, style, declares }) {
  const chance = chanceOf(seed + 2_000_000);
  const lines = [[KEEPER, heading]];
  if (script.type === "team-spar") {
    const team = (side) => script.fighters.filter((each) => each.side === side).map(({ name }) => SHORT[name]);
    lines.push([
      KEEPER,
      chance.pick([
        `Red: ${team("Red").join(", ")} | Blue: ${team("Blue").join(", ")}`,
        `${team("Red").join(" & ")} vs ${team("Blue").join(" & ")}`,
      ]),
    ]);
  }
  for (const fighter of declares ? script.fighters : []) {
    lines.push([fighter.name, `((${fighter.dice}, ${modsOf(fighter) || "No Enhancers"}))`]);
  }
  lines.push([KEEPER, "roll init"]);
  for (const [at, go] of goes.entries()) {
    if (chance.oneIn(6)) lines.push(["Lurker", chance.pick(CHATTER)]);
    lines.push(...(go.extra ?? []));
    if (go.words !== undefined) lines.push([go.by, go.words]);
    for (const roll of go.rolls) lines.push([go.by, roll]);
    const endsRound = go.state.round !== go.before?.round || at === goes.length - 1;
    if (go.step.do === "attack" && (scores === "turn" || (scores === "round" && endsRound))) {
      lines.push([KEEPER, scoreLine(go.state, script.fighters.length, style, go.slip)]);
    }
  }
  return lines.map(([author, part], at) => ({ author, at: Date.UTC(2026, 2, 14, 21, at), parts: [part] }));
}
