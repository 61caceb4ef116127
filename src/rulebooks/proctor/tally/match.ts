/** Sets the match up from its log: the type, the terms, the fighters and their dice. */
import { refuse } from "../../../basics/refusal.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import { makeHand, parseHand } from "../hand.ts";
import type { ProctorKinds } from "../kinds.ts";
import { isAttempt, MATCH_TYPES, type MatchType } from "../match-types.ts";
import { mostDiceIn } from "../setup/fighters.ts";
import { type Role, UNKNOWN_DICE } from "../sheet.ts";
import type { Terms } from "../terms.ts";
import { type Beat, withAttacks } from "./attacks.ts";
import { type Aside, beatsOf, burstsOf, type Throw } from "./beats.ts";
import type { MatchSighting } from "./detect.ts";
import { goalOf } from "./goal.ts";
import { type Holding, holdingsOf, isHand } from "./hands.ts";
import { healthOf } from "./health.ts";
import { modsOf, statesMods } from "./items.ts";
import { shownTerms } from "./shown-terms.ts";
import { attemptRoles, inferredSides, offenderOf, type Sides, statedSides } from "./sides.ts";
import { typeFor } from "./type-words.ts";

type ProctorReading = Reading<ProctorKinds>;

export interface Match {
  fight: Fight<ProctorKinds>;
  beats: Beat[];
  holdings: ReadonlyMap<string, Holding>;
}

export function setUp(sighting: MatchSighting, reading: ProctorReading): Match {
  const { bout, agreement } = sighting;
  const before = matchBefore(sighting, reading);
  const stated = statedSides(sighting, reading);
  const raw = beatsOf(bout, agreement.proctor);
  const named = agreement.type ?? before?.type ?? typeByScore(sighting, raw, reading);
  const type =
    (reading.given.type as MatchType | undefined) ?? typeFor(named, bout.fighters.length, stated !== undefined);
  const { bursts, roles } = castOf(type, sighting, raw, reading);
  const holdings = holdingsOf({ sighting, reading, type, bursts });
  const beats = withAttacks(raw, { bout, holdings, bursts });
  const toHealth = bout.fighters.length > 2 || !MATCH_TYPES[type].points;
  const isNewGoal = (agreement.terms.target ?? agreement.terms.rounds) !== undefined;
  const said = { ...before?.terms, ...(isNewGoal && { target: undefined, rounds: undefined }), ...agreement.terms };
  const beginsMidway = bout.initiative === undefined && agreement.type === undefined;
  const shown = beginsMidway ? shownTerms(beats, toHealth, said, reading) : {};
  const terms = termsFor(
    type,
    toHealth,
    { ...said, ...shown, mods: modsAllowed(said, sighting, reading) },
    sighting,
    beats,
    reading,
  );
  const sides = sidesFor(type, stated, sighting, beats, reading);
  const equal = MATCH_TYPES[type].equalDice === true;
  const usesMods = reading.given.terms.mods ?? terms.mods;
  const fighters = bout.fighters.map((name) => {
    const holding = holdings.get(name) ?? {};
    const sheet = reading.sheet(name);
    return {
      name,
      dice: diceFor(type, holding),
      health: toHealth ? healthOf(name, holding, beats, reading) : undefined,
      damage: sheet?.damage,
      side: sides?.get(name),
      role: roles?.get(name),
      mods: usesMods ? modsOf(name, sighting, reading) : [],
      shield: sheet?.shield,
      shapeChanger: sheet?.shapeChanger,
    };
  });
  // Where everyone is equal, one fighter's mark of health is everyone's.
  const health = equal && toHealth ? fighters.find((each) => each.health !== undefined)?.health : undefined;
  const fight = reading.start({ type, terms: { ...terms, health }, fighters, proctor: agreement.proctor });
  return { fight, beats, holdings };
}

/** Dice that the type forbids are stated once the match has begun, where they are a finding and not a refusal. */
function diceFor(type: MatchType, { hand }: Holding): string {
  const most = mostDiceIn(type);
  return hand === undefined || hand.count > most.count || hand.sides > most.sides ? UNKNOWN_DICE : makeHand(hand);
}

/** A rematch is on the terms of the same fighters' last match, unless it says otherwise. */
function matchBefore(
  { bout, agreement }: MatchSighting,
  { earlier }: ProctorReading,
): { type: MatchType; terms: Partial<Terms> } | undefined {
  if (!agreement.asBefore) return undefined;
  const last = earlier.findLast(({ sighting }) => sighting.bout.fighters.some((name) => bout.fighters.includes(name)));
  if (last === undefined) return undefined;
  const { target, rounds, honorStrike, selfies, instants, doubles, mods } = last.verdict.terms as Partial<Terms>;
  return {
    type: last.verdict.type as MatchType,
    terms: { target, rounds, honorStrike, selfies, instants, doubles, mods },
  };
}

/** With no type named, two fighters whose score lines charge each blow to its victim are fighting to health. */
function typeByScore(
  { bout, agreement, posts }: MatchSighting,
  beats: readonly (Throw | Aside)[],
  reading: ProctorReading,
): MatchType | undefined {
  const hasGoal = (agreement.terms.target ?? agreement.terms.rounds ?? reading.given.type) !== undefined;
  if (bout.fighters.length > 2 || hasGoal) return undefined;
  const shown = new Map<string | undefined, number>();
  let [rollers, charged, credited] = [new Set<string | undefined>(), 0, 0];
  for (const beat of beats) {
    if (beat.kind === "throw" && isAttack(beat.roll)) rollers.add(beat.by);
    if (beat.kind !== "score") continue;
    const moved = beat.scores.filter(({ name, figure = 0 }) => figure !== (shown.get(name) ?? 0));
    if (rollers.size === 1 && moved.length === 1) rollers.has(moved[0]?.name) ? credited++ : charged++;
    for (const { name, figure = 0 } of beat.scores) shown.set(name, figure);
    rollers = new Set();
  }
  if (charged < 2 || credited > 0) return undefined;
  const ask = "The score counts damage taken, but the log names no type. Which was it?";
  return reading.choose({ topic: "type", place: placeOf(posts[0] as Post), ask, choices: ["death-match", "brawl"] });
}

/** Which rolls are attacks, and who plays which part. An attempt's perception and escape rolls are not attacks. */
function castOf(
  type: MatchType,
  sighting: MatchSighting,
  beats: readonly (Throw | Aside)[],
  reading: ProctorReading,
): { bursts: Throw[][]; roles?: Map<string, Role> } {
  const throws = beats.filter((beat) => beat.kind === "throw");
  const hasD100s = new Set(
    throws.filter(({ roll }) => roll.sides === 100 && roll.faces.length > 1).map(({ by }) => by),
  );
  const rolls = throws.filter(({ roll, by }, at) => {
    const isPart = [throws[at - 1], throws[at + 1]].some((next) => next?.by === by && next.roll.faces.length > 1);
    const isInitiative = throws.findIndex((each) => each.by === by) === at;
    return isAttack(roll) || (roll.sides === 100 && hasD100s.has(by) && isPart && !isInitiative);
  });
  if (type === "aggress")
    return { bursts: burstsOf(rolls), roles: new Map([[offenderOf(sighting, reading), "offender"]]) };
  if (!isAttempt(type)) return { bursts: burstsOf(rolls) };
  const [perception, getaway] = [reading.options.perception, reading.options.escape].map(({ dice }) => parseHand(dice));
  const struckAt = rolls.findIndex(({ roll }) => !isHand(roll, perception));
  const opening = rolls.slice(0, struckAt < 0 ? undefined : struckAt);
  const strike = rolls[struckAt];
  const looks = opening.filter(
    ({ by, words }) => by !== strike?.by && !words.some(({ text }) => /\b(?:escap|slips? away)/i.test(text)),
  );
  const roles = attemptRoles(sighting, struckAt < 0 ? looks.slice(0, 1) : looks, strike, reading);
  const isCheck = (each: Throw): boolean =>
    opening.includes(each) || (roles.get(each.by) === "assassin" && isHand(each.roll, getaway));
  return { bursts: burstsOf(rolls.filter((each) => !isCheck(each))), roles };
}

function modsAllowed(said: Partial<Terms>, { agreement, bout }: MatchSighting, reading: ProctorReading): boolean {
  const declaring = agreement.preamble.find(({ author, text }) => bout.fighters.includes(author) && statesMods(text));
  if (declaring === undefined || (said.mods ?? reading.given.terms.mods) !== undefined) return said.mods ?? false;
  const ask = `${declaring.author} states a mod, but the terms do not speak of mods. Were they allowed?`;
  return reading.choose({ topic: "mods", place: placeOf(declaring), ask, choices: ["no", "yes"] }) === "yes";
}

/** The stated terms that this type of match can have. */
function termsFor(
  type: MatchType,
  toHealth: boolean,
  said: Partial<Terms>,
  sighting: MatchSighting,
  beats: readonly Beat[],
  reading: ProctorReading,
): Partial<Terms> {
  const { target, rounds, honorStrike: form, ...terms } = said;
  if (
    toHealth &&
    sighting.bout.initiative === 6 &&
    sighting.bout.fighters.length > 2 &&
    (target ?? rounds) !== undefined
  ) {
    refuse(
      "no-fight",
      'More than two fighters rolled for a one-on-one match; add a line such as "Ash vs Bex" for each pair.',
    );
  }
  const isAllowed = form !== undefined && form !== "none" && !MATCH_TYPES[type].lethal;
  const honorStrike = !isAllowed ? form && "none" : !toHealth ? "single" : form === "single" ? "first-round" : form;
  const opensWithABlow =
    type === "aggress" && beats.find(({ kind }) => kind === "attack" || kind === "throw")?.kind === "attack";
  const goal = toHealth ? {} : type === "war-match" ? { rounds } : goalOf(sighting, said, beats, reading);
  return { ...terms, ...goal, honorStrike, ...(opensWithABlow && { offence: "attack" }) };
}

function sidesFor(
  type: MatchType,
  stated: Sides | undefined,
  sighting: MatchSighting,
  beats: readonly Beat[],
  reading: ProctorReading,
): Sides | undefined {
  const { formats } = MATCH_TYPES[type];
  if (sighting.bout.fighters.length < 3 || !formats.includes("team") || isAttempt(type) || type === "aggress")
    return undefined;
  const hasTeams =
    !formats.includes("mass") || sighting.agreement.preamble.some(({ text }) => /\bteams?\b(?! tactics)/i.test(text));
  return stated ?? (hasTeams ? inferredSides(sighting, beats, reading) : undefined);
}
