/** Walks a match's log, and has the fight observe what happened in it. */
import { refuse } from "../../../basics/refusal.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { askAboutStrangeTerms, heedLastWord, withoutStruckRolls } from "../../common/chat-room/interventions.ts";
import { totalPoints } from "../../common/hit-chart.ts";
import { unseenBy } from "../fight/attempt-phases.ts";
import type { ProctorKinds } from "../kinds.ts";
import { inAttempt } from "../state.ts";
import { close, heed } from "./announcements.ts";
import type { Beat } from "./attacks.ts";
import type { Throw } from "./beats.ts";
import type { MatchSighting } from "./detect.ts";
import { setUp } from "./match.ts";
import { openingLine, rollInitiative, takeUpAt } from "./opening.ts";
import { checkClaim, checkScoreLine } from "./scores.ts";
import { strike } from "./striking.ts";
import { Table } from "./table.ts";

const MOST_ROLLS = 2000;
const MOST_FIGHTERS = 40;

export function interpret(seen: MatchSighting, reading: Reading<ProctorKinds>): void {
  if (seen.posts.filter(({ rolls }) => rolls.length > 0).length > MOST_ROLLS) {
    refuse("too-long", `A match can have at most ${MOST_ROLLS} rolls; split the log where each match ends.`);
  }
  if (seen.bout.fighters.length > MOST_FIGHTERS) {
    refuse("too-many-fighters", `A log of one match can have at most ${MOST_FIGHTERS} fighters.`);
  }
  const { proctor } = seen.agreement;
  const sighting = withoutStruckRolls(seen, proctor, reading);
  askAboutStrangeTerms(sighting.bout, proctor, reading);
  const table = new Table(sighting, reading, setUp(sighting, reading));
  const { beats, holdings } = table.match;
  for (const { name, dice } of table.state.fighters) {
    const hand = holdings.get(name)?.hand;
    if (dice === undefined && hand !== undefined)
      table.observe({ by: name, do: "state-dice", ...hand }, placeOf(sighting.posts[0] as Post));
  }
  const opening = openingLine(table);
  if (opening !== undefined) {
    table.at = beats.indexOf(opening);
    takeUpAt(table, opening);
    table.at++;
  }
  for (; table.at < beats.length; table.at++) read(table, beats[table.at] as Beat);
  close(table);
  heedLastWord(table.match.fight, sighting.bout, proctor, reading);
  for (const post of sighting.posts) {
    if (post.edited === undefined || post.rolls.length === 0) continue;
    const message = `${post.author}'s post with a roll was edited.`;
    reading.finding({ code: "edited-post", fighter: post.author, message, ...placeOf(post) });
  }
}

function read(table: Table, beat: Beat): void {
  switch (beat.kind) {
    case "attack":
      return void strike(table, beat);
    case "throw":
      return void readOtherRoll(table, beat);
    case "score":
      if (table.rollsAfterTheEnd === 0) checkScoreLine(table, beat);
      return;
    case "claim":
      if (table.rollsAfterTheEnd === 0) checkClaim(table, beat);
      return;
    case "call":
      return void heed(table, beat);
    case "presence":
      if (beat.post.presence === "left") table.away.set(beat.by, beat.post);
      else table.away.delete(beat.by);
      return;
    case "typed":
      table.excused.push(totalPoints(beat.faces, table.state.options.hitChart));
      return void table.tried.set(beat.by, beat);
    case "unread":
      return void table.tried.set(beat.by, beat);
    case "action":
      if (!table.tried.has(beat.by) && table.mayGo(beat.by)) table.tried.set(beat.by, beat);
  }
}

/** A roll that is no attack: initiative, perception, an escape, or dice too small to hit. */
function readOtherRoll(table: Table, thrown: Throw): void {
  const { by, post, roll } = thrown;
  const { state } = table;
  const place = placeOf(post, roll.line);
  if (table.isOver) return;
  if (inAttempt(state) && roll.faces.length > 1) {
    if (table.fighter(by).role === "assassin") table.observe({ by, do: "escape", stealth: true }, place, [roll]);
    else if (unseenBy(state, table.fighter(by)).length > 0) table.observe({ by, do: "perceive" }, place, [roll]);
  } else if (inAttempt(state) || (state.phase === "initiative" && table.sighting.bout.initiative !== undefined))
    rollInitiative(table, thrown);
  else if (table.mayGo(by) && roll.faces.length > 1) {
    const message = `${by} rolled ${roll.faces.length}d${roll.sides}, which are not their dice. It does not count.`;
    table.reading.finding({ code: "wrong-dice", fighter: by, message, ...place });
    table.tried.set(by, { kind: "typed", by, post, faces: roll.faces });
  } else {
    const message = `${by} rolled dice that are no part of the match. A proctor may disqualify for that.`;
    table.reading.note({ code: "unrelated-roll", fighter: by, message, ...place });
  }
}
