import type { Place } from "../../../basics/refusal.ts";
import { blankPapers, marginOf } from "../../../referee/desk.ts";
import type { Reading } from "../../../referee/reading.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import {
  askAboutStrangeTerms,
  heedLastWord,
  targetKept,
  withoutStruckRolls,
} from "../../common/chat-room/interventions.ts";
import { isHeading, termsIn } from "../../common/chat-room/terms.ts";
import { type FightType, type State, scoreOf } from "../fight/state.ts";
import type { IslesKinds } from "../kinds.ts";
import { MAX_TARGET, type Terms } from "../options.ts";
import { partiesOf } from "./ambush.ts";
import { ANNOUNCEMENT } from "./attempts.ts";
import { diceListedIn } from "./declarations.ts";
import type { IslesSighting } from "./detect.ts";
import { entrantOf, preambleOf, type Scene } from "./lineup.ts";
import { readRolls } from "./rolls.ts";
import { askAboutSids } from "./sids.ts";
import { Rehearsal } from "./table.ts";
import { isSmall, timelineOf } from "./timeline.ts";
import { Walk } from "./walk.ts";

const DEATH_MATCH = /\bdeath ?-?match\b|\bDM\b|\bto the death\b/i;
const LAST_BLOW =
  /\bHS\b|\bhonou?r strike|\bgets? (?:an?|one|the) (?:last|final|answering) (?:swing|strike|blow|shot)/i;
const USUAL_TARGETS = [10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 75, 100];
const USUAL_HEALTH = [25, 30, 40, 50, 60, 75, 100];

export function interpret(seen: IslesSighting, reading: Reading<IslesKinds>): void {
  const presiding = presidingOver(seen.bout);
  const sighting = withoutStruckRolls(seen, presiding, reading, (name) => !hasKnownDice(seen, reading, name));
  const timeline = timelineOf(sighting.posts, sighting.bout);
  const preamble = preambleOf(timeline, sighting.bout.initiative !== undefined);
  const scene = { sighting, timeline, reading, preamble, presiding };
  const place = timeline.throws[0]?.place ?? placeOf(sighting.posts[0] as Post);
  const stated = setupOf(scene, place);
  const open = stated.type === "duel" && stated.terms.target === undefined && stated.terms.rounds === undefined;

  // A first pass shows where the log stops, and whose Combat dice the words leave in doubt.
  const table = new Rehearsal(open ? { ...stated, terms: { target: MAX_TARGET } } : stated);
  const papers = blankPapers();
  const rehearsed = new Walk(scene, table, marginOf(papers, reading.options), new Set());
  readRolls(rehearsed);

  const terms = open ? { target: askTarget(scene, table, place) } : stated.terms;
  const fighters = rehearsed.leftOver > 1 ? askHealth(scene, stated, place) : stated.fighters;
  const fight = reading.start({ type: stated.type, terms, fighters, proctor: stated.official });
  if (open || rehearsed.leftOver > 1 || rehearsed.puzzling.size > 0) {
    readRolls(new Walk(scene, fight, reading, rehearsed.puzzling));
  } else {
    for (const taken of table.actions) fight.observe(...taken);
    for (const finding of papers.findings) reading.finding(finding);
    for (const note of papers.notes) reading.note(note);
  }
  heedLastWord(fight, sighting.bout, presiding, reading);
  reportEdits(scene);
}

function hasKnownDice({ bout }: IslesSighting, reading: Reading<IslesKinds>, name: string): boolean {
  const lists = ({ author, text }: Post): boolean => author === name && diceListedIn(text).length > 0;
  return reading.sheet(name)?.dice !== undefined || bout.posts.slice(0, bout.leadIn).some(lists);
}

/** Of those who do not fight: whoever announces the attempt, keeps the score, or last gives the terms. */
function presidingOver({ posts, leadIn, fighters, scorekeeper }: Bout): string | undefined {
  const neutral = posts.slice(0, leadIn).filter(({ author }) => author !== "" && !fighters.includes(author));
  const announcer = neutral.find(({ text }) => ANNOUNCEMENT.test(text))?.author;
  const keeper = fighters.includes(scorekeeper ?? "") ? undefined : scorekeeper;
  const setsUp = ({ text }: Post): boolean =>
    isHeading(text) || (!text.includes("?") && (DEATH_MATCH.test(text) || /\b(?:duel|melee)\b/i.test(text)));
  return announcer ?? keeper ?? neutral.findLast(setsUp)?.author;
}

function setupOf(scene: Scene, place: Place): Setup<IslesKinds> {
  const { reading, preamble, sighting, presiding } = scene;
  const said: ReturnType<typeof termsIn> = Object.assign(
    {},
    ...preamble.filter(isTerms).map(({ text }) => termsIn(text)),
  );
  askAboutSids(scene, said, place);
  const type = typeOf(scene, said.target !== undefined || said.rounds !== undefined, place);
  const entrants =
    type === "assassination" ? partiesOf(scene) : sighting.bout.fighters.map((name) => entrantOf(scene, name));
  // "Death match to 40" names the health.
  const fighters = entrants.map((each) => (type === "duel" ? each : { ...each, health: each.health ?? said.target }));
  const given = reading.given.terms;
  const isStated = type === "duel" && !given.target && !given.rounds;
  const target = isStated && said.target ? targetKept(said.target, sighting.bout, presiding, reading) : undefined;
  const goal: Terms = isStated ? { target, rounds: said.rounds } : {};
  if (type === "duel") askAboutStrangeTerms(sighting.bout, presiding, reading, { "honor strike": LAST_BLOW });
  const announcer = preamble.find(({ text }) => ANNOUNCEMENT.test(text))?.by ?? sighting.bout.scorekeeper;
  const official = sighting.bout.fighters.includes(announcer ?? "") ? undefined : announcer || undefined;
  return { type, terms: { ...goal, ...given }, options: reading.options, fighters, official };
}

/** A word for the match or its dice, or an opening "to 30". "Back to 5 hours of sleep" sets no terms. */
const ABOUT_THE_FIGHT =
  /\b(?:duel|match|rematch|melee|spar|fight|terms|rules|DM|first to|target|points?|pts|rounds?|SIDs?|\d+d\d+)\b|^\W*to \d+/i;

function isTerms({ text }: { text: string }): boolean {
  return ABOUT_THE_FIGHT.test(text) && !text.startsWith("::");
}

function typeOf(scene: Scene, hasGoal: boolean, place: Place): FightType {
  const { reading, sighting, preamble, timeline } = scene;
  if (reading.given.type !== undefined) return reading.given.type as FightType;
  if (sighting.assassination) return "assassination";
  if (sighting.bout.fighters.length > 2) return "melee";
  const named = preamble.findLast(
    ({ text }) => !text.startsWith("::") && (DEATH_MATCH.test(text) || /\b(?:duel|melee)\b/i.test(text)),
  )?.text;
  const denied = /\b(?:no|not an?|not to the) (?:death|DM)/i.test(named ?? "");
  if (named !== undefined && DEATH_MATCH.test(named) && !denied) return "death-match";
  if (named !== undefined) return /\bmelee\b/i.test(named) && !hasGoal ? "melee" : "duel";
  if (hasGoal || reading.given.terms.target || reading.given.terms.rounds) return "duel";
  const [first, ...rest] = timeline.throws.filter((each) => !isSmall(each));
  const struck =
    first?.pool.faces.length === 3 && rest.every(({ by, pool }) => by !== first.by || pool.faces.length !== 3);
  const ask = "Is this a duel to points, or a death match?";
  return struck ? "death-match" : reading.choose({ topic: "type", place, ask, choices: ["duel", "death-match"] });
}

/** Besides the house's own, the targets that the last roll of the log would have reached. */
function askTarget({ reading }: Scene, { state, previous }: Rehearsal, place: Place): number {
  const top = (of: State): number => Math.max(...of.fighters.map((fighter) => scoreOf(of, fighter)));
  const usual = reading.assume("target");
  const reached = USUAL_TARGETS.filter((target) => target > top(previous) && target <= top(state));
  const choices = [usual, ...reached, ...(top(previous) >= usual ? [top(state)] : [])].map(String);
  const assuming = `The terms name no target, so it was taken to be ${usual}.`;
  return Number(reading.choose({ topic: "target", place, ask: "To how many points is this duel?", choices, assuming }));
}

/** They fought on past the health that their dice give, so they may have agreed on more. */
function askHealth(
  { reading }: Scene,
  { type, fighters }: Setup<IslesKinds>,
  place: Place,
): Setup<IslesKinds>["fighters"] {
  if (type === "duel" || fighters.every(({ health }) => health !== undefined)) return fighters;
  const choice = reading.choose({
    topic: "health",
    place,
    ask: "The rolls go on after the fight would have ended. How much health did each fighter have?",
    choices: ["as the rules give", ...USUAL_HEALTH.map(String)],
    assuming: "No health is stated, so it follows from the Combat dice.",
  });
  return fighters.map((fighter) => ({ ...fighter, health: fighter.health ?? (Number(choice) || undefined) }));
}

function reportEdits({ sighting, reading }: Scene): void {
  const begun = sighting.posts.slice(sighting.posts.findIndex(({ rolls }) => rolls.length > 0));
  const fought = begun.slice(0, begun.findLastIndex(({ rolls }) => rolls.length > 0) + 1);
  for (const post of fought.filter(({ edited, author }) => edited && sighting.bout.fighters.includes(author))) {
    const message = `${post.author} edited this post, so it may not say what it did when the dice fell.`;
    reading.finding({ code: "edited-post", fighter: post.author, message, ...placeOf(post) });
  }
}
