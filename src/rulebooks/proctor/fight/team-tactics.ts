import { listOf } from "../../../basics/wording.ts";
import { ROUNDS_OF_AIMS } from "../evolve.ts";
import { type Fighter, namesOf } from "../state.ts";
import type { Play } from "./play.ts";

/** Two fighters often share a target by chance, so a pair must keep it up for longer than a pack. */
const PATTERNS = [
  { fighters: 3, rounds: 2 },
  { fighters: 2, rounds: ROUNDS_OF_AIMS },
];

/** Points at fighters who move from target to target together. Whether that is teamwork is for the proctor to say. */
export function hintAtTeamTactics(play: Play, by: string): void {
  const { state, desk } = play;
  if (state.format !== "mass" || state.type === "brawl") return;
  const attacker = play.fighter(by);
  for (const { fighters, rounds } of PATTERNS) {
    const aims = attacker.aims.slice(-rounds);
    if (aims.length < rounds || new Set(aims.map(({ target }) => target)).size < 2) continue;
    const pack = state.fighters.filter((fighter) => aims.every((aim) => tookAim(fighter, aim)));
    if (pack.length < fighters) continue;
    const message = `${listOf(namesOf(pack))} keep attacking the same targets. Whether that is team tactics is the proctor's call.`;
    desk.note({ code: "team-tactics", message });
    return;
  }
}

function tookAim({ aims }: Fighter, { round, target }: Fighter["aims"][number]): boolean {
  return aims.some((aim) => aim.round === round && aim.target === target);
}
