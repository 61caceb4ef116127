/** The parts of an assassination that come before any fight: who is who, and what the target chose. */
import { sameName } from "../../../basics/names.ts";
import { readyGuards } from "../fight/assassination.ts";
import { principals } from "../fight/state.ts";
import { makeRank, type Rank, ranks, SPOTS_AT } from "../ranks.ts";
import { MAX_BODYGUARDS } from "../sheet.ts";
import { ANNOUNCEMENT } from "./attempts.ts";
import type { Deed } from "./declarations.ts";
import { type Entrant, entrantOf, namedIn, type Scene } from "./lineup.ts";
import { isSmall, type Line, spokenBy, type Throw } from "./timeline.ts";
import type { Walk } from "./walk.ts";
import { wordsOf } from "./words.ts";

const isD20 = ({ pool }: Throw): boolean => pool.sides === 20 && pool.faces.length === 1;

/** The assassin, the target, then the bodyguards who roll. */
export function partiesOf(scene: Scene): Entrant[] {
  const { throws } = scene.timeline;
  const [one, other, ...guards] = scene.sighting.bout.fighters as [string, string, ...string[]];
  const name = assassinOf(scene, one, other);
  const [assassin, target] = [entrantOf(scene, name), entrantOf(scene, name === one ? other : one)];
  const struck = throws.find(({ by, pool }) => by === name && pool.faces.length === 3 && pool.sides <= 100)?.pool.sides;
  // Dice that are never rolled need only be there.
  const dice = { "death-strike": `3d${struck ?? 30}`, ...assassin.dice };
  return [
    { ...assassin, dice, mage: false },
    { ...target, rank: target.rank ?? rankShown(scene, target.name), bodyguards: silentGuards(scene, target, guards) },
    ...inOrderOfActing(scene, guards).map((guard) => entrantOf(scene, guard)),
  ];
}

/** Bodyguards roll no initiative, and one who observes first has the first turn without the first roll. */
function inOrderOfActing({ timeline: { throws } }: Scene, guards: readonly string[]): string[] {
  const first = throws.find(({ by }) => guards.includes(by));
  const observing = (first?.gap ?? []).filter(({ by, text }) => {
    if (!guards.includes(by) || by === first?.by) return false;
    const { declared, told } = wordsOf([text]);
    return declared !== undefined || told.includes("observe") || told.includes("pass");
  });
  return [...new Set([...observing.map(({ by }) => by), ...guards])];
}

function assassinOf(scene: Scene, one: string, other: string): string {
  const { throws } = scene.timeline;
  const announced = scene.preamble.flatMap(({ text }) => ANNOUNCEMENT.exec(text)?.[1] ?? []).at(-1);
  const [target] = namedIn(scene, announced ?? "");
  if (target === one || target === other) return target === one ? other : one;
  const next = throws.find((each) => !isSmall(each));
  if (next?.pool.faces.length === 3) return next.by;
  const armed = [one, other].filter((name) => scene.reading.sheet(name)?.dice?.["death-strike"] !== undefined);
  const { place } = throws[0] as Throw;
  const choices = armed.length === 1 ? armed : [one, other];
  return scene.reading.choose({ topic: "assassin", place, ask: "Who is the assassin?", choices });
}

/** Those of the target's bodyguards who do not roll under a name of their own. */
function silentGuards({ timeline }: Scene, { bodyguards }: Entrant, rolling: readonly string[]): Entrant["bodyguards"] {
  // A d20 straight after a tied initiative is for perception.
  const [one, other] = timeline.throws.filter(isSmall);
  const called = timeline.throws.filter(isD20).length > (one?.pool.faces[0] === other?.pool.faces[0] ? 1 : 0);
  if (!Array.isArray(bodyguards)) return bodyguards ?? (called ? 1 : 0);
  const rolls = (name: string): boolean => rolling.some((roller) => sameName(roller, name) || roller.includes(name));
  const silent = bodyguards.filter((guard) => !rolls(typeof guard === "string" ? guard : guard.name));
  return silent.slice(0, Math.min(bodyguards.length, MAX_BODYGUARDS) - rolling.length);
}

/** Where the rank decides a perception roll: the room's own reading of it, if what follows shows that. */
function rankShown({ timeline, reading }: Scene, target: string): Rank | undefined {
  const at = timeline.throws.findIndex((each) => !isSmall(each));
  const [perception, next] = [timeline.throws[at], timeline.throws[at + 1]];
  const face = perception?.by === target && isD20(perception) ? (perception.pool.faces[0] as number) : 0;
  const spotting = ranks().find((rank) => SPOTS_AT[rank] <= face);
  if (perception === undefined || spotting === undefined || spotting === "private") return undefined;
  const chose = choicesIn(spokenBy(target, next?.gap ?? timeline.tail)).length > 0;
  if (next === undefined && !chose) {
    const choices = ranks().map(makeRank);
    const rank = reading.choose({ topic: "rank", place: perception.place, ask: `What is ${target}'s rank?`, choices });
    return ranks()[choices.indexOf(rank)];
  }
  const spotted = next?.pool.faces.length !== 3;
  const taken = `${spotted ? "at least" : "below"} ${makeRank(spotting)}`;
  reading.note({
    code: "assumed",
    fighter: target,
    message: `${target}'s rank is not given; the room played it as ${taken}.`,
  });
  return spotted ? spotting : "private";
}

function choicesIn(lines: readonly Line[]): Deed[] {
  const { declared, named, told } = wordsOf(lines.map(({ text }) => text));
  const isChoice = (deed: Deed): boolean => ["flee", "fight", "guards"].includes(deed);
  const levels = [declared === undefined ? [] : [declared.deed], named, told];
  return levels.map((deeds) => deeds.filter(isChoice)).find((deeds) => deeds.length > 0) ?? [];
}

/** Takes a roll that comes before any fight. False when the roll is left for the fight that it has opened. */
export function takeAmbushRoll(walk: Walk, thrown: Throw): boolean {
  const { by, pool, place, gap } = thrown;
  const { stage } = walk.state;
  const { assassin, target } = principals(walk.state);
  if (stage === "perception" && isD20(thrown)) walk.take({ by, do: "perceive" }, [pool], place);
  else if (stage === "perception" && isSmall(thrown)) walk.take({ by, do: "initiative" }, [pool], place);
  else if (stage === "perception" || stage === "strike") walk.take({ by, do: "death-strike" }, [pool], place);
  else if (stage === "choice" && isD20(thrown) && readyGuards(walk.state).length > 0) {
    walk.take({ by: target.name, do: "guards" }, [pool], place);
  } else if (by === assassin.name && pool.faces.length === 3 && assassin.dice.combat?.count !== 3) {
    walk.take({ by, do: "death-strike" }, [pool], place);
  } else {
    const chooser = stage === "choice" ? target.name : assassin.name;
    const fled = wordsOf(spokenBy(chooser, gap).map(({ text }) => text)).declared?.deed === "flee";
    walk.take({ by: chooser, do: fled ? "flee" : "fight" }, [], place);
    return false;
  }
  return true;
}

/** What was chosen after the last roll. */
export function readLastChoice(walk: Walk, tail: readonly Line[]): void {
  const { assassin, target } = principals(walk.state);
  const by = walk.state.stage === "choice" ? target.name : assassin.name;
  const lines = spokenBy(by, tail);
  const place = lines[0]?.place;
  if (place === undefined) return;
  const [told, rival] = choicesIn(lines);
  const ask = `What did ${by} choose?`;
  const choices = ["flee", "fight", "neither yet"] as const;
  const choice =
    told !== undefined && rival === undefined ? told : walk.choose({ topic: "choice", place, ask, choices });
  if (choice === "flee" || choice === "fight") walk.take({ by, do: choice }, [], place);
}
