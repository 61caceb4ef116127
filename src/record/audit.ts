import { scriptedDice } from "../dice/scripted.ts";
import { Fight } from "../referee/fight.ts";
import type { Rulebook } from "../referee/rulebook.ts";
import { parseOptions, parseSetup } from "../referee/setup.ts";
import { canonical } from "./canonical.ts";
import { type FightOpening, type Move, type RecordEntry, scoreOf } from "./entries.ts";

export interface Difference {
  entry: number;
  message: string;
}

/** Decides every action again with its recorded faces, and gives the first that comes out otherwise. */
export function audit(
  opening: FightOpening,
  entries: readonly RecordEntry[],
  rulebook: Rulebook,
): Difference | undefined {
  let entry = 0;
  try {
    const fight = reopen(opening, rulebook);
    if (!scores(fight, opening)) return { entry, message: "the rules set this fight up with other figures." };
    for (const move of entries.filter((each) => each.kind === "action")) {
      entry = move.index;
      const message = differenceIn(fight, move);
      if (message !== undefined) return { entry, message };
    }
    return undefined;
  } catch (error) {
    // A forged action can be any shape, so a rule may fail on it as well as refuse it.
    return { entry, message: `the rules do not allow it (${(error as Error).message})` };
  }
}

function reopen({ setup, state, tallied }: FightOpening, rulebook: Rulebook): Fight {
  if (tallied) return new Fight(rulebook, setup, undefined, { state });
  const raw = { ...setup, ...(rulebook.official !== undefined && { [rulebook.official]: setup.official }) };
  return new Fight(rulebook, parseSetup(rulebook, raw, parseOptions(rulebook, setup.options)));
}

function differenceIn(fight: Fight, move: Move): string | undefined {
  const { rolls } = fight.play(move.action, scriptedDice(move.rolls.flatMap(({ faces }) => faces)));
  const dice = (pools: Move["rolls"]): string => pools.flatMap(({ faces, sides }) => faces.map(() => sides)).join();
  if (dice(rolls) !== dice(move.rolls)) return "the rules call for other dice than were rolled.";
  return scores(fight, move) ? undefined : "the rules give another result than the one recorded.";
}

function scores({ rulebook, state, ending }: Fight, { score }: Move | FightOpening): boolean {
  const { fighters } = rulebook.view(state, ending);
  return (
    canonical(scoreOf({ outcome: ending?.outcome, winners: ending?.winners ?? [], fighters })) === canonical(score)
  );
}
