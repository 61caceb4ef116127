import type { Post } from "../../../transcripts/post.ts";
import { CRITICAL } from "../skills.ts";
import { isRolledDeed, readLabel } from "./deeds.ts";
import type { Named } from "./names.ts";
import { openingRolls, rollsForOrder } from "./opening.ts";
import { needsNoDice, type Sense, saidIn, saysOnly, senseOf } from "./sense.ts";
import { type Told, tell } from "./story.ts";
import { counts, isCheck, isDamageDie, isOtherBusiness, type Throw, throwsIn, totalOf } from "./throws.ts";
import { REROLL } from "./vocabulary.ts";

/** One post in the rules' sense. On Discord its story, its d20 and its damage are separate messages. */
export interface Turn {
  author: string;
  texts: Told[];
  /** The d20. A turn without one is words alone. */
  lead?: Throw | undefined;
  /** The damage or healing dice. */
  follow: Throw[];
  /** It rolls the author's previous turn again. */
  reroll?: boolean;
  /** How many of its texts came before its d20. */
  opening?: number;
  sense: Sense;
}

export interface Player extends Named {
  author: string;
  /** Its healing die is a d20. Unknown with no sheet. */
  doctor: boolean | undefined;
}

export function turnsIn(
  posts: readonly Post[],
  players: readonly Player[],
  authorOf = (post: Post) => post.author,
): Turn[] {
  const builder = new TurnBuilder(players);
  for (const post of posts) {
    const player = builder.players.get(authorOf(post));
    if (player === undefined) continue;
    let from = 0;
    for (const thrown of throwsIn(post).filter((each) => !isOtherBusiness(each))) {
      builder.say(player, post, post.text.slice(from, thrown.offset));
      from = Math.max(from, thrown.offset);
      builder.roll(player, thrown);
    }
    builder.say(player, post, post.text.slice(from));
  }
  return builder.finish(rollsForOrder(posts));
}

export function acts(turn: Turn): boolean {
  return turn.lead !== undefined || needsNoDice(turn.sense);
}

export function tellsStory({ texts }: Pick<Turn, "texts">): boolean {
  return texts.some(({ voice }) => voice === "story");
}

/** How many turns back a story or a late damage roll can belong. */
const REACH = 24;

class TurnBuilder {
  readonly players: Map<string, Player>;
  private readonly turns: Turn[] = [];

  constructor(players: readonly Player[]) {
    this.players = new Map(players.map((player) => [player.author, player]));
  }

  say(player: Player, post: Post, text: string): void {
    if (text.trim() === "") return;
    const told = tell(post, text);
    const last = this.turns.at(-1);
    const own = this.turnOf(player, [told]);
    const declaresAnother = told.declared !== undefined && !told.declared.deeds.some(isRolledDeed);
    const closed =
      last !== undefined && acts(last) && (last.lead === undefined ? saidIn(own.sense).length > 0 : declaresAnother);
    if (last?.author !== player.author || closed || last.texts.length >= REACH) this.turns.push(own);
    else this.retell(last, [...last.texts, told]);
  }

  roll(player: Player, thrown: Throw): void {
    const recent = this.turns.slice(-REACH);
    const at = recent.findLastIndex(({ author, lead }) => author === player.author && lead !== undefined);
    const previous = recent[at];
    const since = recent.slice(at + 1);
    const open = previous !== undefined && !since.some((turn) => turn.author !== player.author && acts(turn));
    const straightAfter = open && !(thrown.sides === 20 && since.some(tellsStory));
    const words = [...(previous?.texts.slice(previous.opening) ?? []), ...since.flatMap(({ texts }) => texts)];
    const again = open && [thrown.label ?? "", ...words.map(({ text }) => text)].some((text) => REROLL.test(text));
    if (straightAfter && !again && followsOn(player, previous, thrown)) previous.follow.push(thrown);
    else if (isCheck(thrown, true) || thrown.sides === undefined)
      this.lead(player, thrown, open ? previous : undefined, again);
    else if (again && previous.lead)
      this.turns.push({ ...this.turnOf(player, [], previous.lead), follow: [thrown], reroll: true });
    else if (
      !open &&
      announces(
        thrown,
        since.findLast(({ author }) => author === player.author),
      )
    )
      this.lead(player, thrown, undefined, false);
    else if (previous !== undefined && owesDamage(previous) && isDamageDie(thrown)) previous.follow.push(thrown);
  }

  /** A d20 gathers the story that its player has told since anyone last acted. */
  private lead(player: Player, thrown: Throw, open: Turn | undefined, again: boolean): void {
    if (open?.lead !== undefined && !counts(open.lead)) {
      open.lead = thrown;
      open.follow = [];
      this.retell(open, open.texts);
      return;
    }
    // A player who copies a real roll into the story has not rolled twice.
    if (open !== undefined && !counts(thrown)) return;
    const texts = this.gather(player);
    if (open !== undefined && open === this.turns.at(-1) && (open.opening ?? 0) > 0) {
      texts.unshift(...open.texts.slice(open.opening));
      this.retell(open, open.texts.slice(0, open.opening));
    }
    this.turns.push({ ...this.turnOf(player, texts, thrown), opening: texts.length, reroll: again });
  }

  private gather({ author }: Player): Told[] {
    const texts: Told[] = [];
    let othersPosted = false;
    for (let at = this.turns.length - 1, left = REACH; at >= 0 && left > 0; at--, left--) {
      const turn = this.turns[at] as Turn;
      // With a story of its own in hand, an earlier one across another cat's was a post by itself.
      if (turn.author !== author) othersPosted ||= acts(turn) || (tellsStory(turn) && tellsStory({ texts }));
      else if (acts(turn)) return turn.lead || othersPosted ? texts : [...turn.texts, ...texts];
      else if (!othersPosted || this.awaitsDice(at)) {
        texts.unshift(...turn.texts);
        this.turns.splice(at, 1);
      }
    }
    return texts;
  }

  /** In a crowd, others may roll between a cat's story and its dice. */
  private awaitsDice(at: number): boolean {
    const { sense } = this.turns[at] as Turn;
    return this.players.size > 2 && saidIn(sense).length > 0 && this.trails(at) === undefined;
  }

  /** The turn that these words go on telling of: their player's own roll, if nobody has posted since. */
  private trails(at: number): Turn | undefined {
    const { author } = this.turns[at] as Turn;
    const earlier = this.turns.slice(Math.max(0, at - REACH), at);
    const before = earlier.findLast((turn) => acts(turn) || (turn.author !== author && tellsStory(turn)));
    return before?.lead !== undefined && before.author === author ? before : undefined;
  }

  finish(forOrder: boolean): Turn[] {
    for (const turn of openingRolls(this.turns, forOrder)) {
      turn.lead = undefined;
      this.retell(turn, turn.texts);
    }
    return this.turns.filter((turn, at) => {
      const rolled = acts(turn) ? undefined : this.trails(at);
      if (rolled) this.retell(rolled, [...rolled.texts, ...turn.texts]);
      return rolled === undefined;
    });
  }

  private turnOf(player: Player, texts: Told[], lead?: Throw): Turn {
    const others = [...this.players.values()].filter((each) => each !== player);
    return { author: player.author, texts, lead, follow: [], sense: senseOf(texts, lead, player, others) };
  }

  private retell(turn: Turn, texts: Told[]): void {
    turn.texts = texts;
    turn.sense = this.turnOf(this.players.get(turn.author) as Player, texts, turn.lead).sense;
  }
}

/** Whether dice are the damage or the healing of the d20 that their player has just rolled. */
function followsOn({ doctor }: Player, { lead, follow, sense }: Turn, thrown: Throw): boolean {
  if (thrown.sides === undefined) return follow.length === 0;
  if (thrown.sides !== 20) return follow.length === 0 ? thrown.sides < 20 : isDamageDie(thrown);
  if (lead === undefined || follow.length > 0 || thrown.count !== 1 || thrown.modifier !== 0) return false;
  const label = readLabel(thrown.label)?.deeds;
  if (label !== undefined && !label.includes("heal")) return false;
  const mayHeal = doctor ? sense.declared.length === 0 : doctor === undefined && saidIn(sense).length === 0;
  const failed = lead.kind === "rolled" && totalOf(lead) < 7;
  return !failed && (saidIn(sense).includes("heal") || mayHeal || label !== undefined);
}

/** Some players roll damage only once the dodge has failed, and a critical's two dice one at a time. */
function owesDamage({ lead, follow: [first, second] }: Turn): boolean {
  if (first === undefined) return true;
  const critical = lead !== undefined && (totalOf(lead) >= CRITICAL || lead.faces.includes(CRITICAL));
  return critical && first.count === 1 && second === undefined;
}

/** Dice other than a d20 still stand for a turn's roll when its label or its story says so. */
function announces(thrown: Throw, story: Turn | undefined): boolean {
  if (/damage|dmg/i.test(thrown.label ?? "")) return false;
  if (readLabel(thrown.label)?.deeds.some(isRolledDeed)) return true;
  return story !== undefined && (story.sense.declared.some(isRolledDeed) || saysOnly(story.sense, "dodge", "heal"));
}
