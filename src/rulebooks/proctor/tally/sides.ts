/** Who is on whose side, and who plays which part. */
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import type { ProctorKinds } from "../kinds.ts";
import type { Role } from "../sheet.ts";
import type { Beat } from "./attacks.ts";
import type { Throw } from "./beats.ts";
import type { MatchSighting } from "./detect.ts";

export type Sides = Map<string, string>;

/** Where one team's list ends: at "vs", at a bar, or before the next team's name. */
const BETWEEN_TEAMS =
  /\s(?:vs?\.?|versus|against)\s|[|;\n]|\s\/\s|(?=\bteam [\p{L}\p{N}]+ ?(?:[:=(-]|is\b))|(?<=[\s,.])(?<!team )(?=[\p{L}\p{N}]+(?: team)?:)/iu;
const TEAM_NAME = /^\W*(?:team ([\p{L}\p{N}]+)|([\p{L}\p{N}]+)(?: team)? ?:)/iu;

/** "Ash & Bex vs Cid & Dov", "Team Red: Ash, Bex", or a `side` on every sheet. */
export function statedSides({ bout, agreement }: MatchSighting, reading: Reading<ProctorKinds>): Sides | undefined {
  if (bout.fighters.length < 3) return undefined;
  const lists = [...agreement.preamble, ...[...bout.scoreLines.keys()].slice(0, 1)].flatMap(({ text }) =>
    text.includes("::") ? [] : text.slice(0, 1000).split(BETWEEN_TEAMS),
  );
  const teams = lists.map((list) => teamIn(list, bout)).filter(({ members }) => members.length > 0);
  for (let at = teams.length - 1; at > 0; at--) {
    const pair = teams.slice(at - 1, at + 1);
    const members = pair.flatMap((team) => team.members);
    const isMarked =
      pair.some((team) => team.isMarked) ||
      agreement.preamble.some(({ text }) => /\s(?:vs?\.?|versus|against)\s|\bteams?\b/i.test(text));
    if (!isMarked || members.length !== bout.fighters.length || new Set(members).size < members.length) continue;
    const isNamed = pair.every(({ name }) => name !== undefined) && pair[0]?.name !== pair[1]?.name;
    return new Map(
      pair.flatMap((team) => team.members.map((name) => [name, (isNamed && team.name) || sideLedBy(team.members[0])])),
    );
  }
  const onSheets = bout.fighters.map((name) => [name, reading.sheet(name)?.side ?? ""] as const);
  const sides = new Set(onSheets.map(([, side]) => side.toLowerCase()));
  const isForTeams = agreement.type !== "mass-spar" && agreement.type !== "tournament-mass";
  return isForTeams && sides.size === 2 && !sides.has("") ? new Map(onSheets) : undefined;
}

const sideLedBy = (name = ""): string => `${name}'s team`;

function teamIn(list: string, { names }: Bout): { name: string | undefined; members: string[]; isMarked: boolean } {
  const [heading = "", before, after] = TEAM_NAME.exec(list) ?? [];
  const namesIn = (text: string): string[] =>
    names.wordsOf(text).flatMap((word) => (word.names.length === 1 ? word.names : []));
  // A team's name may be a part of a fighter's: "Red" and DovTheRed.
  const listed = namesIn(list.slice(heading.length));
  const members = listed.length > 0 ? listed : namesIn(list);
  return { name: before ?? after, members: [...new Set(members)], isMarked: before !== undefined };
}

/** With no teams stated, those who attack each other are on different sides. The rest is asked. */
export function inferredSides(
  { bout, posts }: MatchSighting,
  beats: readonly Beat[],
  reading: Reading<ProctorKinds>,
): Sides {
  const [lead = "", ...others] = bout.fighters;
  const feuds = beats.flatMap((beat) =>
    beat.kind === "attack" && beat.aim.clarity === "plain" ? [[beat.by, beat.aim.victims[0] ?? ""]] : [],
  );
  const withLead = new Map([[lead, true]]);
  for (let left = others; left[0] !== undefined; left = left.filter((name) => !withLead.has(name))) {
    const feud = feuds.find((pair) => pair.filter((name) => withLead.has(name)).length === 1);
    const name = feud?.find((each) => !withLead.has(each)) ?? left[0];
    const foe = feud?.find((each) => each !== name);
    const doubt = { topic: `side-${name}`, place: placeOf(posts[0] as Post), ask: `Is ${name} on ${lead}'s team?` };
    withLead.set(
      name,
      foe === undefined ? reading.choose({ ...doubt, choices: ["no", "yes"] }) === "yes" : !withLead.get(foe),
    );
  }
  const rival = others.find((name) => !withLead.get(name));
  return new Map(bout.fighters.map((name) => [name, sideLedBy(withLead.get(name) ? lead : rival)]));
}

/** The fighter named after such words as "AA on" or "aggress against". */
function namedAsVictim({ bout, agreement }: MatchSighting): string | undefined {
  const victims = agreement.preamble.flatMap(({ text }) => {
    const rest =
      /\b(?:(?:AA|KA|attempt|assassination|aggress|defen[cs]e) (?:by \S+ )?(?:on|against)|assassinate|kidnap|aggress(?:es|ing)|(?:target|offender)(?: is|:)) (.*)/i.exec(
        text,
      )?.[1];
    return bout.names.wordsOf(rest ?? "")[0]?.names ?? [];
  });
  return victims.at(-1);
}

/** Whoever rolls to perceive defends, and whoever strikes first attacks. */
export function attemptRoles(
  sighting: MatchSighting,
  looks: readonly Throw[],
  strike: Throw | undefined,
  reading: Reading<ProctorKinds>,
): Map<string, Role> {
  const { fighters } = sighting.bout;
  const watchers = looks.map(({ by }) => by);
  const named = namedAsVictim(sighting);
  const unwatchful = fighters.filter((name) => !watchers.includes(name) && name !== named);
  const assassins = watchers.length > 0 || (fighters.length === 2 && named) ? unwatchful : [strike?.by ?? fighters[0]];
  const defenders = fighters.filter((name) => !assassins.includes(name));
  const onSheet = defenders.find((name) => reading.sheet(name)?.role === "target");
  const doubt = { topic: "victim", place: placeOf(sighting.posts[0] as Post), ask: "Who was the attempt made on?" };
  const target = named ?? onSheet ?? reading.choose({ ...doubt, choices: defenders });
  return new Map(
    fighters.map((name) => [name, name === target ? "target" : assassins.includes(name) ? "assassin" : "bodyguard"]),
  );
}

export function offenderOf(sighting: MatchSighting, reading: Reading<ProctorKinds>): string {
  const { fighters } = sighting.bout;
  const known = namedAsVictim(sighting) ?? fighters.find((name) => reading.sheet(name)?.role === "offender");
  const doubt = { topic: "offender", place: placeOf(sighting.posts[0] as Post), ask: "Who is the offender?" };
  return known ?? reading.choose({ ...doubt, choices: fighters });
}
