import { makeDice } from "../../../dice/source.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { actionsDue, TURN_DIE } from "../limits.ts";
import { DICE_RULE, ORDER_RULE } from "../turn.ts";
import { finalFigures, judgementsIn } from "./judgements.ts";
import { opponentIn } from "./match.ts";
import type { Replay } from "./replay.ts";
import { actionsIn } from "./told.ts";
import type { Turn } from "./turns.ts";

const NOBODY = "neither fighter";

export function rollerOf({ match, fight, reading }: Replay, { by, post }: Turn): string | undefined {
  if (by !== "") return by;
  const due = fight.state.next ?? match.fighters[0];
  const choices = [due, opponentIn(match, due), NOBODY];
  const roller = reading.choose({ topic: "roller", place: placeOf(post), ask: "Who rolled these dice?", choices });
  return roller === NOBODY ? undefined : roller;
}

/** A fighter's post that was meant as a turn, but has no d10 that counts. */
export function failedTurnIn(
  { match, table }: Pick<Replay, "match" | "table">,
  posts: readonly Post[],
  fighter: string,
): Post | undefined {
  const own = posts.filter(({ author }) => author === fighter);
  const botched = own.findLast(
    ({ rolls, forged, unread }) => rolls.length > 0 || forged !== undefined || unread !== undefined,
  );
  return (
    botched ?? own.findLast(({ text }) => actionsIn(match, fighter, text, [table.round.actions, 1]).footing !== "loose")
  );
}

export function reportOtherDice({ reading, table }: Replay, posts: readonly Post[]): void {
  for (const post of posts.filter(({ rolls }) => rolls.length > 0)) {
    const rolled = post.rolls.map(
      ({ faces, sides, modifier }) => makeDice(faces.length, sides) + (modifier ? " with a bonus" : ""),
    );
    const message = `${post.author} rolled ${rolled.join(" and ")} instead of ${makeDice(table.round.actions, TURN_DIE)}. It does not count.`;
    reading.finding({ code: "wrong-dice", message, fighter: post.author, rule: DICE_RULE, ...placeOf(post) });
  }
}

/** Other dice and typed ones have findings of their own. */
export function reportMissingRoll({ reading }: Replay, post: Post): void {
  if (post.rolls.length > 0 || post.forged !== undefined) return;
  const cause = post.unread === undefined ? "rolled no dice" : "asked for dice whose result cannot be read";
  const message = `${post.author} took a turn, but ${cause}. It does not count.`;
  reading.finding({ code: "missing-roll", message, fighter: post.author, rule: DICE_RULE, ...placeOf(post) });
}

/** Clears the way for a roll by this fighter. It says whether the roll counts. */
export function makeWayFor(replay: Replay, index: number, by: string): boolean {
  const { match, fight, turns, judgements, reading, score, table } = replay;
  const turn = turns[index] as Turn;
  const due = fight.state.next ?? by;
  const finding = (code: string, message: string, rule: string): void =>
    reading.finding({ code, message, fighter: by, rule, ...placeOf(turn.post) });
  if (due === by) return !isRolledAgain(replay, index, finding);

  const failed = failedTurnIn(replay, turn.before, due);
  if (failed !== undefined) {
    reportMissingRoll(replay, failed);
    // A surprise attack that failed leaves its fighter a turn, which has gone by too.
    while (fight.state.next === due && fight.observe({ by: due, do: "pass" }, [], placeOf(failed)) === undefined) {
      score.follow({ by: due, against: by, deeds: [] }, table);
    }
    score.accept(finalFigures(judgementsIn(match, turn.before.slice(turn.before.indexOf(failed)))));
    return true;
  }
  // A turn that the referee counted stands, as the rules leave a referee's mistakes to a dispute.
  if (score.movesOn(finalFigures(judgements[index] ?? []))) return true;
  const answer = turns[index + 1]?.by === due && index === 0 ? askOfOpener(replay, turn) : "no";
  if (answer === "no") finding("out-of-turn", `It is ${due}'s turn, not ${by}'s. It does not count.`, ORDER_RULE);
  return answer === "yes";
}

/** The wrong fighter began, and the match went on from there. */
function askOfOpener({ reading }: Replay, { by, post }: Turn): "yes" | "no" {
  return reading.choose({
    topic: "stands",
    place: placeOf(post),
    ask: `${by} began, though the other guess was closer. Did the referee let that turn stand?`,
    choices: ["no", "yes"],
    assuming: `${by}'s opening turn was taken not to stand.`,
  });
}

/** A roll of too many or too few dice gives way to the right one, if its fighter rolls that next. */
function isRolledAgain(
  replay: Replay,
  index: number,
  finding: (code: string, message: string, rule: string) => void,
): boolean {
  const { fight, turns, match } = replay;
  const { by, faces, after } = turns[index] as Turn;
  const next = turns[index + 1];
  const due = actionsDue(fight.state);
  if (faces.length === due || next?.by !== by || next.faces.length !== due) return false;
  if (failedTurnIn(replay, after, opponentIn(match, by)) !== undefined) return false;
  const message = `${by} rolled ${makeDice(faces.length, TURN_DIE)} instead of ${makeDice(due, TURN_DIE)}, and rolled again. It does not count.`;
  finding("wrong-dice", message, DICE_RULE);
  return true;
}
