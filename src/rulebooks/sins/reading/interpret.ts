import { counted } from "../../../basics/wording.ts";
import type { Fields } from "../../../referee/schema.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { actionsDue, isLoneAttack, TURN_DIE } from "../limits.ts";
import { writeMove } from "../moves.ts";
import type { Table } from "../resolve.ts";
import { packingFault, ROUNDS, type Round } from "../rounds.ts";
import { chooseActions } from "./actions.ts";
import { playAsides, playLastWords } from "./asides.ts";
import { checkConduct } from "./conduct.ts";
import { finalFigures, judgementsOf } from "./judgements.ts";
import { type Match, once, opponentIn, type SinsReading } from "./match.ts";
import { takeUp } from "./midway.ts";
import { namesIn } from "./names.ts";
import { playOpening } from "./opening.ts";
import { failedTurnIn, makeWayFor, reportMissingRoll, reportOtherDice, rollerOf } from "./order.ts";
import { puzzleOf } from "./puzzle.ts";
import { type Attempt, type Replay, toldAt } from "./replay.ts";
import { chooseType, openingDefenceLimit } from "./round.ts";
import { Score } from "./score.ts";
import { type Turn, turnsOf } from "./turns.ts";

export function interpret(match: Match, reading: SinsReading): void {
  const replay = begin(match, reading);
  const { fight, turns } = replay;
  playOpening(match, turns, fight, reading);
  let index = fight.state.next === null ? takeUp(replay) : 0;
  replay.score = new Score(fight.state);
  for (; index < turns.length && fight.ending === undefined; index++) playTurn(replay, index);

  const unplayed = turns.slice(index);
  if (unplayed.length > 0) reportUnplayed(replay, unplayed);
  else if (fight.ending === undefined) playEnd(replay, turns.at(-1)?.after ?? match.body);
  checkConduct(match, turns.slice(0, index), fight.ending !== undefined, reading);
}

function begin(match: Match, reading: SinsReading): Replay {
  const type = chooseType(match, reading);
  const round = ROUNDS[type];
  const fight = reading.start({
    type,
    terms: { defenceLimit: openingDefenceLimit(match, reading) },
    fighters: match.fighters.map((name) => sheetOf(name, match, round, reading)),
    referee: match.referee,
  });
  const { options } = reading;
  const table: Table = { round, options, assume: (option) => options[option] };
  const turns = once(match, `turns ${round.actions}`, () => turnsOf(match, round.actions));
  const judgements = once(match, `judgements ${round.actions}`, () => judgementsOf(match, turns));
  if (turns.length > 0 && judgements.every(({ length }) => length === 0)) {
    reading.note({ code: "not-checked", message: "No HP or MP from a referee could be read, so none were checked." });
  }
  return { match, reading, fight, table, turns, judgements, score: new Score(fight.state) };
}

/** A sheet may be under the character's name, and may list the items of some other round. */
function sheetOf(name: string, match: Match, round: Round, reading: SinsReading): Fields {
  const names = [...namesIn(match)].flatMap(([alias, account]) => (account === name ? alias : []));
  const items = names.map((each) => reading.sheet(each)).find((sheet) => sheet !== undefined)?.items;
  if (items === undefined || round.itemsInAll === 0) return { name };
  const fault = packingFault(name, items, round);
  if (fault === undefined) return { name, items };
  reading.finding({ ...fault, fighter: name, ...placeOf(match.posts[0] as Post) });
  return { name };
}

function playTurn(replay: Replay, index: number): void {
  const { match, reading, fight, turns, judgements, score, table } = replay;
  const turn = turns[index] as Turn;
  const place = placeOf(turn.post);
  playAsides(match, turn.before, fight, reading);
  reportOtherDice(replay, turn.before);
  const by = rollerOf(replay, turn);
  if (by === undefined) return;
  if (fight.state.onHold) fight.observe({ by, do: "resume" }, [], place);
  if (!makeWayFor(replay, index, by)) return;

  // What the referee says after the opponent's failed turn is no judgement of this one.
  const failed =
    turns[index + 1]?.by === opponentIn(match, by)
      ? undefined
      : failedTurnIn(replay, turn.after, opponentIn(match, by));
  const judged = (judgements[index] ?? []).filter(
    ({ post }) => !failed || turn.after.indexOf(post) < turn.after.indexOf(failed),
  );
  const attempt = { index, by, faces: turn.faces, figures: finalFigures(judged), topic: "" };
  const entries = fight.entries.length;
  for (const each of attemptsOf(replay, attempt)) {
    if (fight.ending !== undefined) break;
    const actions = chooseActions(puzzleOf(replay, each), reading).map(writeMove);
    fight.observe({ by, do: "turn", actions }, [{ sides: TURN_DIE, faces: each.faces }], place);
    const event = fight.entries.at(-1)?.events[0];
    if (event?.kind === "turn") score.follow(event, table);
  }
  if (fight.entries.slice(entries).some(({ findings }) => findings.length > 0)) {
    score.accept(attempt.figures);
    score.slipped = true;
  } else for (const judgement of judged) score.check(judgement, by, fight.state, reading);
}

/** A post is one turn, unless it holds a surprise attack and the turn after it, or leaves the surprise attack out. */
function attemptsOf(replay: Replay, attempt: Omit<Attempt, "told">): Attempt[] {
  const { fight, turns, table, reading } = replay;
  const { index, by, faces } = attempt;
  const { actions } = table.round;
  const surprising = fight.state.surprise && fight.state.next === by;
  const lone = actionsDue(fight.state);
  const goesAgain = turns[index + 1]?.by === by;
  if (surprising && !goesAgain && faces.length === lone + actions) {
    const { slots, footing } = toldAt(replay, index, by, faces.length);
    return [
      {
        ...attempt,
        faces: faces.slice(0, lone),
        told: { slots: slots.slice(0, lone), footing },
        figures: new Map(),
        topic: "surprise-",
      },
      { ...attempt, faces: faces.slice(lone), told: { slots: slots.slice(lone), footing } },
    ];
  }
  const skipped =
    faces.length === actions &&
    (turns[index + 1] === undefined ? isLoneAttack(fight.state) && actions > 1 : !goesAgain);
  if (surprising && skipped) {
    const place = placeOf((turns[index] as Turn).post);
    reading.note({
      code: "assumed",
      message: `${by} guessed exactly, but took no surprise attack.`,
      fighter: by,
      ...place,
    });
    fight.observe({ by, do: "pass" }, [], place);
  }
  return [{ ...attempt, told: toldAt(replay, index, by, surprising && !skipped ? lone : actions) }];
}

function playEnd(replay: Replay, posts: readonly Post[]): void {
  const { match, fight, reading } = replay;
  playAsides(match, posts, fight, reading);
  reportOtherDice(replay, posts);
  playLastWords(match, posts, fight, reading);
  const failed = fight.ending === undefined ? failedTurnIn(replay, posts, fight.state.next ?? "") : undefined;
  if (failed !== undefined) reportMissingRoll(replay, failed);
}

/** Fighters who go on because the referee miscounted have done nothing wrong themselves. */
function reportUnplayed({ reading, score }: Replay, unplayed: readonly Turn[]): void {
  const { by, post } = unplayed[0] as Turn;
  const message = `The match was already over, so ${counted(unplayed.length, "later turn does", "later turns do")} not count.`;
  const remark = { code: "fight-over", message, fighter: by || undefined, ...placeOf(post) };
  if (score.slipped) reading.note(remark);
  else reading.finding(remark);
}
