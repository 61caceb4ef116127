import type { Place } from "../../../basics/refusal.ts";
import { yetToAgree } from "../decide.ts";
import { standing } from "../state.ts";
import { timerWaived } from "../timer.ts";
import type { Move } from "./bouts.ts";
import { confirms, type Sitting } from "./sitting.ts";
import { goingOnIn, waiverIn } from "./talk.ts";

/** Waives the timer if the players did. It is in doubt when only one says so, or when it may be on a missing page. */
export function readWaiver(sitting: Sitting): void {
  const { fight, moves, reading } = sitting;
  const { place, gaps } = moves[0] as Move;
  if (timerWaived(fight.state)) return;
  const said = waiverIn(
    moves,
    standing(fight.state).map(({ name }) => name),
  );
  if (fight.state.type === "pride-challenge") {
    if (said !== "none")
      reading.note({ code: "no-waiver", message: "The timer cannot be waived in a pride challenge.", ...place });
    return;
  }
  if (said === "none" && moves.findLast(({ fights }) => fights)?.gaps === gaps) return;
  const doubt = {
    topic: "waiver",
    place,
    ask: "Did all the players agree to waive the timer?",
    choices: ["no", "yes"],
    assuming: "Nothing shows that every player waived the timer, so it ran; the winner is the same either way.",
  };
  if (said === "all" || reading.choose(doubt) === "yes") waiveAll(sitting, place);
}

export function waiveAll({ fight }: Sitting, place: Place): void {
  for (const { name, waives } of standing(fight.state)) {
    if (!waives) fight.observe({ by: name, do: "waive" }, [], place);
  }
}

/** Posts after a default count only if all parties agreed to ignore it. */
export function readGoingOn(sitting: Sitting, { place }: Move): void {
  const { fight, moves } = sitting;
  const parties = yetToAgree(fight.state);
  const said = goingOnIn(moves, parties);
  const ask = "The posts go on after a default. Did all parties agree to ignore it?";
  if (said === "none" || (said === "some" && !confirms(sitting, "go-on", place, ask, "no"))) return;
  for (const by of parties) fight.observe({ by, do: "go-on" }, [], place);
}
