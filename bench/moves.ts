import { seededDice } from "../src/dice/random.ts";
import { scriptedDice } from "../src/dice/scripted.ts";
import { blankPapers, marginOf, strictDesk } from "../src/referee/desk.ts";
import { Fight } from "../src/referee/fight.ts";
import type { Rulebook, Setup } from "../src/referee/rulebook.ts";
import { parseOptions, parseSetup } from "../src/referee/setup.ts";
import { proctor } from "../src/rulebooks/proctor/index.ts";
import type { ProctorKinds } from "../src/rulebooks/proctor/kinds.ts";
import { playOnBoardgame } from "./boardgame.ts";
import { type Measure, speedOver } from "./measure.ts";

const MOVES = 10_000;
const NAMES = ["Ash", "Bex"] as const;

const anyRulebook = proctor as unknown as Rulebook;
const setup = parseSetup(
  anyRulebook,
  { type: "spar", terms: { target: 100 }, fighters: NAMES.map((name) => ({ name, dice: "4d90" })) },
  parseOptions(anyRulebook, {}),
) as Setup<ProctorKinds>;

/** The peer's faces must make a whole, legal spar with the same scores here, or the two are not doing the same work. */
function checkSameSpar(): void {
  const fight = new Fight(proctor, setup);
  let scores: number[] = [];
  playOnBoardgame((player, after) => {
    const action = { by: NAMES[player as 0 | 1], do: after.attacks === 0 ? "initiative" : "attack" } as const;
    fight.play(action, scriptedDice(after.faces));
    scores = after.scores;
  });
  const same = fight.state.fighters.every(({ score }, player) => score === scores[player]);
  if (!same || fight.ending === undefined) throw new Error("The two spars differ.");
}

const dice = seededDice(1);

/** The peer, too, works out its first state once. */
const opening = proctor.start(setup, marginOf(blankPapers(), setup.options));

function playHere(): number {
  const desk = strictDesk(blankPapers(), setup.options, dice);
  let state = opening;
  let moves = 0;
  for (; state.ending === undefined; moves++) {
    const action =
      state.phase === "initiative"
        ? ({ by: NAMES[(moves % 2) as 0 | 1], do: "initiative" } as const)
        : ({ by: state.order[moves % 2] ?? "", do: "attack" } as const);
    for (const event of proctor.decide(state, action, desk)) state = proctor.evolve(state, event);
  }
  return moves;
}

export function benchMoves(): Measure[] {
  checkSameSpar();
  const many = (playSpar: () => number) => (): void => {
    for (let moves = 0; moves < MOVES; ) moves += playSpar();
  };
  return [speedOver("Moves of a spar to 100: speed over boardgame.io", 50, many(playHere), many(playOnBoardgame))];
}
