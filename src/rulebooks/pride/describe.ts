import { counted } from "../../basics/wording.ts";
import type { View } from "../../referee/rulebook.ts";
import { CHALLENGES } from "./challenges.ts";
import { makePools, POOLS } from "./pools.ts";
import { scoreOf } from "./score.ts";
import type { Exit, Posted, PrideEvent, State } from "./state.ts";
import { timerWaived } from "./timer.ts";

const CONDITIONS: Record<Exit, string> = {
  default: "defaulted",
  forfeit: "forfeited",
  withdrew: "stood down",
  escape: "escaped",
  shielded: "protected by a parent",
  "stayed-away": "did not come",
};

export function view(state: State): View {
  const { type, terms, lions, sides } = state;
  const over = terms.over === undefined ? "" : ` over ${terms.over}`;
  const rounds = counted(terms.rounds ?? CHALLENGES[type].rounds, "round");
  return {
    title: `${CHALLENGES[type].title}${over}, ${rounds}${timerWaived(state) ? ", timer waived" : ""}`,
    fighters: lions.map(({ name, side, dice, left }) => ({
      name,
      ...((lions.length > 2 || sides[side] !== name) && { side: sides[side] }),
      score: scoreOf(state, side),
      dice: makePools(dice),
      ...(left !== undefined && { condition: CONDITIONS[left.how] }),
    })),
  };
}

/** "Asha: hits 11 10 20 → 2; dodges 4 12 → 1; luck 15 14 1 2 3 → 1." */
function describePost({ lion, faces, successes, escape: flight, counts }: Posted): string {
  const pools = POOLS.filter((pool) => faces[pool].length + successes[pool] > 0).map(
    (pool) => `${pool} ${faces[pool].join(" ") || "as answered"} → ${successes[pool]}`,
  );
  const tried = flight && `escape ${flight.faces.join(" ") || "as answered"} → ${flight.away ? "away" : "fails"}`;
  const parts = tried === undefined ? pools : [tried, ...pools];
  return `${lion}: ${parts.join("; ") || "no dice"}${counts ? "" : " (not counted)"}.`;
}

export function describe(event: PrideEvent): string | undefined {
  switch (event.kind) {
    case "challenged":
      return `${event.lion} posts without dice.`;
    case "posted":
      return describePost(event);
    case "left":
      return event.how === "default" ? `${event.why} ${event.lion} defaults.` : event.why;
    case "joined":
      return `${event.lion.name} joins ${event.ally}, with ${makePools(event.lion.dice)}.`;
    case "waived":
      return `${event.lion} waives the timer${event.byAll ? ", so it no longer runs" : ""}.`;
    case "agreed":
      return `${event.party} agrees to ignore the default.`;
    case "resumed":
      return "The fight goes on.";
    case "clock-stopped":
      return "The timer is not counted until the next post.";
    case "counted":
      return event.working;
    case "extra-round":
      return "The scores are level, so another round is fought.";
    case "ended":
      return undefined;
  }
}
