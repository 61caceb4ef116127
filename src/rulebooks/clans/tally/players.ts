import type { Post } from "../../../transcripts/post.ts";
import { namingsIn } from "./names.ts";
import { needsNoDice, saidIn, senseOf } from "./sense.ts";
import type { Finder } from "./split.ts";
import { tell } from "./story.ts";
import { attackedIn } from "./targets.ts";
import { type Player, type Turn, turnsIn } from "./turns.ts";

/** More players than this rolling d20s together are not fighting each other. */
const MOST_PLAYERS = 100;

export function playerOf(author: string, { context }: Finder): Player {
  const sheet = context.sheet(author);
  return { author, aliases: sheet ? [author, sheet.name] : [author], doctor: sheet && sheet.rank === "doctor" };
}

/** Those who fight, without onlookers who roll a d20 for something else. A cat may fall before it ever rolls. */
export function playersIn(posts: readonly Post[], rollers: ReadonlySet<string>, finder: Finder): Player[] {
  if (rollers.size > MOST_PLAYERS) return [];
  const rolling = [...rollers].filter((author) => author !== "").map((author) => playerOf(author, finder));
  const turns = turnsIn(posts, rolling);
  const fighting = rolling.filter((player) => {
    const own = turns.filter(({ author, lead }) => author === player.author && lead !== undefined);
    if (own.length > 2 || own.some(({ follow, sense }) => follow.length > 0 || saidIn(sense).length > 0)) return true;
    // A cat that is soon out has few rolls to show, but someone hit it.
    const hits = turns.filter(({ author, follow }) => author !== player.author && follow.length > 0);
    return namingsIn(wordsOf(hits), rolling).some(({ who }) => who.includes(player));
  });
  const cast = fighting.length >= 2 ? fighting : rolling;
  if (rollers.has("") && cast.length < 2)
    return [...new Set(posts.map(({ author }) => author))].filter(Boolean).map((author) => playerOf(author, finder));
  if (!turns.some(({ follow, sense }) => follow.length > 0 || saidIn(sense).includes("attack"))) return cast;
  const silent = new Set(
    posts.filter((post) => !rollers.has(post.author) && takesAHit(post)).map(({ author }) => author),
  );
  const words = wordsOf(turns);
  const takers = [...silent].map((author) => playerOf(author, finder));
  return [
    ...cast,
    ...takers.filter((taker) => (cast.length < 2 && takers.length === 1) || namingsIn(words, [taker]).length > 0),
  ];
}

/** All that goes with these turns' rolls. */
function wordsOf(turns: readonly Turn[]): string {
  return turns
    .flatMap(({ lead, texts }) => (lead ? [lead.label ?? "", ...texts.map(({ text }) => text)] : []))
    .join("\n");
}

function takesAHit(post: Post): boolean {
  if (post.text === "") return false;
  const told = tell(post, post.text);
  const self = { aliases: [post.author] };
  const aboutItself =
    told.declared !== undefined ||
    told.clauses.every(
      ({ subject, mentions }) => mentions.length === 0 || !subject || namingsIn(subject.word, [self]).length > 0,
    );
  return aboutItself && needsNoDice(senseOf([told], undefined, self, []));
}

/** Pairs who attack only each other are fighting apart, unless anything says that it is one battle. */
export function circlesOf(posts: readonly Post[], players: Player[], { context }: Finder): Player[][] {
  const sided = (context.given.type ?? "duel") !== "duel" || players.some(({ author }) => context.sheet(author)?.side);
  if (players.length < 4 || sided || posts.some(({ text }) => /\b(?:battle|patrol)\b/i.test(text))) return [players];
  const turns = turnsIn(posts, players);
  let circles = players.map((player) => [player]);
  for (const player of players) {
    const own = turns.filter(({ author }) => author === player.author);
    const met = [player, ...attackedIn(own, player, players)];
    const joined = circles.filter((circle) => circle.some((each) => met.includes(each)));
    circles = [...circles.filter((circle) => !joined.includes(circle)), joined.flat()];
  }
  return circles.every((circle) => circle.length > 1) ? circles : [players];
}
