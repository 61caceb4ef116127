import type { Sighting } from "../../../referee/reading.ts";
import type { Post, Roll } from "../../../transcripts/post.ts";
import type { ClansSighting } from "./interpret.ts";
import { circlesOf, playerOf, playersIn } from "./players.ts";
import { runsIn } from "./runs.ts";
import { type Finder, splitFights } from "./split.ts";
import { counts, hasDice, isDamageDie } from "./throws.ts";
import { acts, type Player, type Turn, turnsIn } from "./turns.ts";

export function detect(posts: readonly Post[], finder: Finder): ClansSighting[] {
  return runsIn(posts, finder.context.transcript.medium === "discord").flatMap(({ from, to, rollers }) => {
    const stretch = posts.slice(from, to + 1);
    if (!mayBeOurs(stretch, rollers, finder)) return rollers.size < 2 ? [] : [unexamined(stretch, rollers, finder)];
    const players = playersIn(stretch, rollers, finder);
    if (players.length < 2) return [];
    const order = new Map(stretch.map((post, at) => [post, at]));
    const start = ({ posts }: ClansSighting): number => order.get(posts[0] as Post) ?? 0;
    return circlesOf(stretch, players, finder)
      .flatMap((circle) =>
        fightsAmong(circle, { stretch, order, end: stretch.length, anonymous: rollers.has("") }, finder),
      )
      .sort((a, b) => start(a) - start(b));
  });
}

const DEFENCE = /\baction:|\bdodg|\bcounter/i;

/** Bare d20s in a chat room are mostly some other game's, and are not worth reading the story for. */
function mayBeOurs(posts: readonly Post[], rollers: ReadonlySet<string>, { context }: Finder): boolean {
  const telling = ({ sides, faces, modifier, label }: Roll): boolean =>
    sides === 20 ? modifier !== 0 || label !== undefined : sides >= 6 && sides <= 10 && faces.length <= 2;
  if (context.transcript.medium === "discord" || [...rollers].some((name) => context.sheet(name))) return true;
  return posts.some(({ author, rolls, text }) => rollers.has(author) && (rolls.some(telling) || DEFENCE.test(text)));
}

/** It is read only if the user names this rulebook. */
function unexamined(stretch: readonly Post[], rollers: ReadonlySet<string>, finder: Finder): ClansSighting {
  const players = [...rollers].filter((author) => author !== "").map((author) => playerOf(author, finder));
  return { posts: stretch.filter(({ author }) => rollers.has(author)), players, sureness: "possible" };
}

function fightsAmong(players: readonly Player[], setting: Setting, finder: Finder): ClansSighting[] {
  const turns = turnsIn(setting.stretch, players);
  const fights = sureness(turns, finder) === "possible" ? [turns] : splitFights(turns, finder);
  return fights.flatMap((fight, index) => {
    const next = fights[index + 1]?.[0];
    const end = next === undefined ? setting.end : (setting.order.get(postsOf(next)[0] as Post) ?? 0);
    return sightingOf(fight, players, { ...setting, end }, finder);
  });
}

function postsOf({ texts, lead, follow }: Turn): Post[] {
  return [...texts, ...(lead ? [lead] : []), ...follow].map(({ post }) => post);
}

interface Setting {
  stretch: readonly Post[];
  order: ReadonlyMap<Post, number>;
  /** Where the next fight starts. */
  end: number;
  /** Some d20 has no roller, so anyone may have rolled it. */
  anonymous: boolean;
}

/** A short line that calls the fight a battle, unlike a story that has the word. */
const BATTLE_HEADING = /^\W{0,6}(?:(?:type|fight): ?|(?:a |cross-clan |border |clan )*)battle\b.{0,80}$/im;

function sightingOf(
  all: readonly Turn[],
  everyone: readonly Player[],
  { stretch, order, end, anonymous }: Setting,
  finder: Finder,
): ClansSighting[] {
  const actors = new Set(all.filter(acts).map(({ author }) => author));
  const players = everyone.filter(({ author }) => actors.has(author) || anonymous);
  const turns = all.filter(({ author }) => players.some((player) => player.author === author));
  if (players.length < 2 || (!anonymous && !turns.some(({ lead }) => lead && counts(lead)))) return [];
  const own = new Set(turns.flatMap(postsOf));
  const first = [...own].reduce((least, post) => Math.min(least, order.get(post) ?? least), end);
  const within = stretch
    .slice(first, end)
    .filter((post) => (post.author === "" && hasDice(post)) || (post.forged && actors.has(post.author)));
  const posts = [...new Set([...own, ...within])].sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  const heading = stretch.slice(Math.max(0, first - 3), first + 2).some(({ text }) => BATTLE_HEADING.test(text));
  return [{ posts, players, turns, sureness: sureness(turns, finder), headed: heading ? "battle" : undefined }];
}

const OUR_WORDS = /\b\d+ moons\b|\bAC:? ?\d|\bdeath[- ]sav|\b(?:arch|grotto)\b/i;

function sureness(turns: readonly Turn[], { context }: Finder): Sighting["sureness"] {
  const rolled = turns.filter(({ lead }) => lead?.sides === 20 && counts(lead));
  const single = rolled.filter(({ lead }) => lead?.count === 1 || lead?.kept);
  const damaging = rolled.filter(({ follow }) => follow.some(isDamageDie));
  const declared = rolled.filter(({ sense }) => sense.declared.length > 0);
  const told = rolled.filter(({ sense }) => sense.told.length > 0);
  const modified = rolled.some(({ lead }) => lead?.modifier);
  const sheeted = rolled.some(({ author }) => context.sheet(author)?.moons !== undefined);
  const worded = told.length >= 2 && (modified || sheeted || context.transcript.medium === "discord");
  const damages = damaging.length > (modified || sheeted || told.length + declared.length > 0 ? 0 : 1);
  if (
    single.length * 2 < rolled.length ||
    !(damages || declared.length >= 2 || worded || (sheeted && rolled.length > 2))
  )
    return "possible";
  const ours =
    sheeted ||
    turns.some(
      ({ sense, texts }) => sense.declared.includes("counter") || texts.some(({ text }) => OUR_WORDS.test(text)),
    );
  return ours ? "named" : "shaped";
}
