import { makeDice } from "../../../dice/source.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { actionsDue, TURN_DIE } from "../limits.ts";
import { kindsIn } from "../rounds.ts";
import { DICE_RULE, ORDER_RULE } from "../turn.ts";
import { finalFigures, judgementsIn } from "./judgements.ts";
import { opponentIn } from "./match.ts";
import { fitting, type Replay, toldAt } from "./replay.ts";
import { isSettled, slotsOf } from "./slots.ts";
import { actionsIn } from "./told.ts";
import type { Turn } from "./turns.ts";

const NOBODY = "neither fighter";
/** Talk of whose turn it is, or of taking one later: "it is my turn to attack", "brb". */
const OF_TURNS = /\b(?:my turn to|your turn to|out of turn|brb|in a (?:sec|min|bit|moment)\w*|hold on|hang on)\b/i;
/** The referee turns a post down. */
const TURNED_DOWN = /\b(?:out of turn|not your turn|(?:not|n't) count|ignor\w+|disregard\w*|void|wait)\b/i;

export function rollerOf({ match, fight, reading }: Replay, { by, post }: Turn): string | undefined {
  if (by !== "") return by;
  const due = fight.state.next ?? match.fighters[0];
  const choices = [due, opponentIn(match, due), NOBODY];
  const roller = reading.choose({ topic: "roller", place: placeOf(post), ask: "Who rolled these dice?", choices });
  return roller === NOBODY ? undefined : roller;
}

/** A fighter's post that was meant as a turn, but has no d10 that counts. */
export function failedTurnIn(
  { match, table, fight }: Replay,
  posts: readonly Post[],
  fighter: string,
): Post | undefined {
  const own = posts.filter(({ author }) => author === fighter);
  const botched = own.findLast(
    ({ rolls, forged, unread }) => rolls.length > 0 || forged !== undefined || unread !== undefined,
  );
  const counts = [table.round.actions, actionsDue(fight.state)];
  const tellsOfTurn = ({ text }: Post): boolean => {
    const { slots, footing } = actionsIn(match, fighter, text, counts);
    return footing !== "loose" && !slots.some(({ hinted }) => hinted) && !OF_TURNS.test(text);
  };
  return botched ?? own.findLast(tellsOfTurn);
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
  const { match, fight, turns, reading, score, table } = replay;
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
  if (isCounted(replay, index, by)) return true;
  const opened = index === 0 && turns[1]?.by === due;
  const answer = opened || isJudgedUnreadably(replay, index) ? askIfItStood(replay, turn) : "no";
  if (answer === "no") finding("out-of-turn", `It is ${due}'s turn, not ${by}'s. It does not count.`, ORDER_RULE);
  return answer === "yes";
}

/** The referee's figures have moved on, or the turn is one that leaves them as they were, such as two Defences. */
function isCounted(replay: Replay, index: number, by: string): boolean {
  const { match, turns, judgements, score, table } = replay;
  const judged = judgements[index] ?? [];
  const figures = finalFigures(judged);
  if (judged.some(({ words }) => TURNED_DOWN.test(words)) && !score.movesOn(figures)) return false;
  const { faces } = turns[index] as Turn;
  const slots = slotsOf(toldAt(replay, index, by, faces.length), faces.length, kindsIn(table.round));
  const before = score.facing(by, opponentIn(match, by));
  const fits = slots.every(isSettled) ? fitting(replay, { by, faces, figures }, before, slots) : undefined;
  // A judgement that comes late is the turn before's, and says nothing of this one.
  const isOwn = (judgements[index - 1]?.length ?? 1) > 0;
  return score.movesOn(figures) || (isOwn && (fits?.length ?? 0) > 0);
}

/** The referee answered the turn with numbers, but not with standings that we can read. */
function isJudgedUnreadably({ match, turns, judgements }: Replay, index: number): boolean {
  const answers = (turns[index] as Turn).after.filter(({ author }) => author === match.referee);
  const isJudged = answers.some(({ text }) => /\b\d/.test(text)) && !answers.some(({ text }) => TURNED_DOWN.test(text));
  return isJudged && judgements[index]?.length === 0;
}

function askIfItStood({ reading }: Replay, { by, post }: Turn): "yes" | "no" {
  return reading.choose({
    topic: "stands",
    place: placeOf(post),
    ask: `${by} posted out of turn, and the match went on. Did the referee let that turn stand?`,
    choices: ["no", "yes"],
    assuming: `The turn that ${by} took out of turn was taken not to stand.`,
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
