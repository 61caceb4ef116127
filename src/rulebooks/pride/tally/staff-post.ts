import { listOf } from "../../../basics/wording.ts";
import { scoreOf } from "../score.ts";
import { type Lion, namesOn, otherSide } from "../state.ts";
import { isOverdue } from "../timer.ts";
import { nextUp } from "../turns.ts";
import type { Announcement } from "./announcements.ts";
import { confirms, type Sitting, TALLIER } from "./sitting.ts";

/** Applies a default that staff have posted, and checks the scores and the winner that they announce. */
export function readAnnouncements(sitting: Sitting): void {
  const { bout, fight, entrants } = sitting;
  const lionOf = ({ lion }: Announcement): Lion | undefined => {
    const name = [...entrants.values()].find(({ key }) => key === lion)?.name;
    // Where accounts stand in for lions, an announcement cannot be matched to either.
    return name === lion ? fight.state.lions.find((each) => each.name === name) : undefined;
  };
  for (const announcement of bout.announcements) {
    const lion = lionOf(announcement);
    if (lion !== undefined) applyDefault(sitting, announcement, lion);
  }
  const wrong = bout.announcements.flatMap((announcement) => {
    const lion = lionOf(announcement);
    const message = lion && mismatch(sitting, announcement, lion);
    return message === undefined
      ? []
      : [{ code: "score-mismatch", message, fighter: announcement.lion, ...announcement.place }];
  });
  for (const finding of wrong) sitting.reading.finding(finding);
}

function applyDefault(sitting: Sitting, { says, by, at, place }: Announcement, lion: Lion): void {
  const { fight } = sitting;
  if ("score" in says) return;
  const late = fight.ending === undefined && isOverdue(fight.state, at) ? nextUp(fight.state) : undefined;
  if (late !== undefined && ("out" in says ? late === lion : late.side !== lion.side)) {
    fight.observe({ by: late.name, do: "time-out", at }, [], place);
    return;
  }
  if (!("out" in says) || lion.left !== undefined) return;
  if (
    !confirms(
      sitting,
      `ruling-${lion.name}`,
      place,
      `${by} says that ${lion.name} is out of the fight. Is that a staff ruling?`,
      "yes",
    )
  )
    return;
  const ruling = { by: TALLIER, reason: `as posted by ${by}` };
  if (fight.ending === undefined)
    fight.observe({ ...ruling, do: "rule", ruling: "disqualify", fighter: lion.name }, [], place);
  else if (namesOn(fight.state, lion.side).length === 1) {
    fight.observe(
      { ...ruling, do: "overrule", outcome: "default", winners: namesOn(fight.state, otherSide(lion.side)) },
      [],
      place,
    );
  }
}

function mismatch({ fight }: Sitting, { says, by }: Announcement, lion: Lion): string | undefined {
  const { ending, state } = fight;
  if (ending === undefined || "out" in says) return undefined;
  if ("wins" in says) {
    if (ending.winners.includes(lion.name)) return undefined;
    return `${by} announces ${lion.name} as the winner, but the posts make it ${listOf(ending.winners) || "nobody"}.`;
  }
  const score = scoreOf(state, lion.side);
  // Beside allies, a number after a lion's name may be its own share.
  const counted = (ending.outcome === "win" || ending.outcome === "tie") && namesOn(state, lion.side).length === 1;
  return counted && says.score !== score
    ? `${by} gives ${lion.name} ${says.score}, but the dice make it ${score}.`
    : undefined;
}
