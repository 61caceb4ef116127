import type { Place } from "../../../basics/refusal.ts";
import { damageOf, healthOf, isStanding } from "../fight/cats.ts";
import type { Bout } from "./bout.ts";
import { isRolledDeed } from "./deeds.ts";
import { type Fighter, placeOfTurn, statedOf } from "./fighters.ts";
import { askHealth } from "./health.ts";
import { grapple, pass } from "./rolled.ts";
import { needsNoDice, saysOnly } from "./sense.ts";
import { acts, type Turn, tellsStory } from "./turns.ts";

const GIVES_UP = /\bI (?:yield|surrender|give up|forfeit|concede)\b/i;

/** Words with no dice: a pass, a fall, a surrender, or just talk. */
export function readUnrolled(bout: Bout, turn: Turn): void {
  const fighter = bout.fighterOf(turn);
  const place = placeOfTurn(turn);
  const [declared] = turn.sense.declared;
  const { status } = bout.cat(fighter);
  if (declared === "grapple") {
    const roller = bout.fighters.find(({ name }) => name === bout.state.last?.action.by);
    if (roller !== undefined && (roller === fighter || bout.state.last?.rerolled)) grapple(bout, roller, place);
  } else if (declared === "death" || declared === "scar") {
    if (status === "doomed")
      bout.observe({ action: { by: fighter.name, do: "fate", choice: declared }, pools: [] }, place);
  } else if (bout.fight.ending !== undefined || status !== "fighting") {
    return;
  } else if (declared === "stop") {
    stop(bout, fighter, place);
  } else if (givesUp(bout, turn, place)) {
    if (isLethal(bout, fighter) && declared === undefined) pass(bout, turn, place);
    else bout.observe({ action: { by: fighter.name, do: "forfeit" }, pools: [] }, place);
  } else if (bout.mayPost(fighter) && isPost(bout, turn, place)) {
    pass(bout, turn, place);
  }
}

function stop(bout: Bout, fighter: Fighter, place: Place): void {
  if (bout.state.stopping.includes(fighter.side)) return;
  for (const each of bout.state.stopping.length > 0 ? bout.fighters : []) {
    if (each.build.maxHealth === undefined && each.couldHave.length > 0) askHealth(bout, each);
  }
  bout.observe({ action: { by: fighter.name, do: "stop" }, pools: [] }, place);
}

function isLethal(bout: Bout, fighter: Fighter): boolean {
  const cat = bout.cat(fighter);
  return healthOf(cat, damageOf(cat.blows)) === 0;
}

function givesUp(bout: Bout, turn: Turn, place: Place): boolean {
  const { declared, firm } = turn.sense;
  if (declared.length > 0) return declared.includes("forfeit");
  if (bout.next(({ author, lead }) => author === turn.author && lead !== undefined)) return false;
  if (!firm.has("forfeit") && !firm.has("flee") && !turn.texts.some(({ text }) => GIVES_UP.test(text))) return false;
  if (firm.has("forfeit") && needsNoDice(turn.sense)) return true;
  const ask = `Does ${bout.fighterOf(turn).name} give up the fight here?`;
  return bout.reading.choose({ topic: "forfeit", place, ask, choices: ["yes", "no"] }) === "yes";
}

/** Whether these words are the cat's post, in which it takes what hangs over it and passes. */
function isPost(bout: Bout, turn: Turn, place: Place): boolean {
  const fighter = bout.fighterOf(turn);
  const next = bout.next(acts);
  if (bout.state.posted.length === 0 && !turn.sense.declared.includes("take")) return false;
  // "Takes the hit", and then its own roll: that is one post, unless the hit is the end of it.
  const between = bout.next((later) => later === next || (later.author !== turn.author && tellsStory(later)));
  if (next?.author === turn.author && next.lead && between === next) {
    return isLethal(bout, fighter) ? needsNoDice(turn.sense) : saysOnly(next.sense, "death-save");
  }
  if (needsNoDice(turn.sense)) return true;
  if (next?.reroll || next?.sense.declared.includes("grapple")) return false;
  if (statesTheHit(bout, turn) && !owesRoll(bout, turn)) return true;
  if (turn.texts.every(({ voice }) => voice === "aside")) return false;
  if (next !== undefined) return isPostBefore(bout, turn, place);
  return bout.cat(fighter).blows.length > 0 && !owesRoll(bout, turn) && isLastPost(bout, turn, place);
}

function statesTheHit(bout: Bout, turn: Turn): boolean {
  const cat = bout.cat(bout.fighterOf(turn));
  const taken = healthOf(cat, damageOf(cat.blows));
  const own = statedOf(turn, bout.fighters).filter(({ of }) => of.name === cat.name);
  return taken !== healthOf(cat) && own.some(({ left }) => left === taken);
}

/** Words that name no deed are still a post when the fight goes on as if they were. */
function isPostBefore(bout: Bout, turn: Turn, place: Place): boolean {
  const next = bout.next((later) => acts(later) || (later.author !== turn.author && tellsStory(later))) ?? turn;
  const [fighter, follower] = [bout.fighterOf(turn), bout.fighterOf(next)];
  if (follower === fighter) return false;
  const needed = isStanding(bout.cat(follower)) && !bout.mayPost(follower);
  if (!needed && bout.cat(fighter).blows.length === 0) return false;
  if (owesRoll(bout, turn)) {
    const message = `${fighter.name}'s post has no roll, so it counts as a pass.`;
    bout.fault({ code: "missing-roll", message, fighter: fighter.name, ...place });
    return true;
  }
  if (tellsStory(turn)) return true;
  return needed && askIfPost(bout, fighter, place, ["post", "talk"]);
}

function owesRoll(bout: Bout, turn: Turn): boolean {
  const { declared, firm } = turn.sense;
  const struck = bout.cat(bout.fighterOf(turn)).blows.length > 0;
  return declared.some(isRolledDeed) || firm.has("attack") || (struck && saysOnly(turn.sense, "dodge", "counter"));
}

/** The transcript ends with a blow hanging, and these words after it. */
function isLastPost(bout: Bout, turn: Turn, place: Place): boolean {
  if (turn.sense.told.length > 0 && !turn.sense.firm.has("fall") && !turn.sense.firm.has("take")) return false;
  const story = tellsStory(turn);
  return askIfPost(bout, bout.fighterOf(turn), place, story ? ["post", "talk"] : ["talk", "post"]);
}

function askIfPost(bout: Bout, { name }: Fighter, place: Place, choices: ("post" | "talk")[]): boolean {
  const ask = `${name} writes here, and does not roll. Is that its post, taking any hanging damage, or only talk?`;
  const assuming = `${name}'s words with no roll were taken as ${choices[0] === "post" ? "a pass" : "talk, and not its post"}.`;
  return bout.reading.choose({ topic: "pass", place, ask, choices, assuming }) === "post";
}
