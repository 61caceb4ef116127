import type { Line } from "../html.ts";
import { type Post, placeOf, type Roll, type Transcript } from "../post.ts";
import type { ReadSettings } from "../reader.ts";
import { type Answer, type FoundRoll, findAnswers, findRolls } from "../rolls/find.ts";
import { rollCues } from "../rolls/matchers.ts";
import { CommandReader } from "./commands.ts";
import { type Clues, type Typed, Waiting } from "./waiting.ts";

export const NO_ROLLS: readonly Roll[] = [];

/** What the container knows about a bot's message, beyond its words. */
export interface Addressed {
  /** Whom it answers. */
  caller?: string | undefined;
  /** The one player whom its words name, for a bot whose roll lines we do not know. */
  mentioned?: string | undefined;
  /** How many more bots' messages follow it directly. */
  ahead?: number;
  /** The speaker meant by a name in a roll line, if that is known. `asker` gave the command just before it. */
  whoIs(name: string, asker: string | undefined): string;
}

interface Claim {
  author: string;
  label: string | undefined;
}

/** Turns messages into posts, for a chat room or a channel: players type commands, and a bot answers apart. */
export class Room {
  readonly posts: Post[] = [];
  readonly notes: Transcript["notes"] = [];
  private readonly settings: ReadSettings;
  private readonly cue: RegExp;
  private readonly commands = new CommandReader();
  private readonly waiting = new Waiting();
  /** Speakers who typed a roll in another's name, as a bot that we do not know would. */
  private readonly announcers = new Map<string, { post: Post; rollers: Set<string> }>();

  constructor(settings: ReadSettings) {
    this.settings = settings;
    const cues = rollCues(settings).map(({ source }) => source);
    this.cue = new RegExp(["^d\\d", ...cues].join("|"), "i");
  }

  /** A player's message. `lines` are its lines in the file, when there are several. */
  say(post: Post, lines?: readonly Line[]): void {
    if (this.cue.test(post.text)) this.takeDice(post, lines ?? [{ text: post.text, line: post.line }]);
    this.posts.push(post);
  }

  private takeDice(post: Post, lines: readonly Line[]): void {
    const words: Line[] = [];
    const typed: Typed[] = [];
    let offset = 0;
    for (const { text, line } of lines) {
      const command = this.commands.read(text);
      if (command) typed.push({ ...command, post, position: this.posts.length, line, offset, text: text.trim() });
      if (command?.kind === "prefixed") continue;
      offset += text.length + (words.length > 0 ? 1 : 0);
      words.push({ text, line });
    }
    const { text, rolls, unread } = findRolls(words, this.settings, { from: "player" });
    post.text = text.trimEnd();
    if (unread.length > 0) post.unread = unread;
    if (rolls.length > 0) post.forged = rolls.map(plainRoll);
    for (const command of typed) if (command.kind === "prefixed" || rolls.length === 0) this.waiting.add(command);
    for (const { roller } of rolls) {
      if (!roller || roller === post.author) continue;
      const announcer = this.announcers.get(post.author) ?? { post, rollers: new Set() };
      announcer.rollers.add(roller);
      this.announcers.set(post.author, announcer);
    }
  }

  /** A dice bot's message. Each of its roll lines becomes a post by the roller. */
  answer(message: Post, lines: readonly Line[], addressed: Addressed): void {
    const { posts, waiting } = this;
    const { ahead = 0, caller = addressed.mentioned } = addressed;
    const expected = waiting.likeliest({ roller: caller, ahead }, posts.length);
    const voice = { from: "bot", asked: expected?.asked, roller: caller ?? expected?.post.author } as const;
    const found = findAnswers(lines, this.settings, voice);
    const justAsked = expected?.kind === "prefixed" && posts.length - expected.position <= 1 + ahead;
    const answers = found.length === 0 && justAsked ? hiddenAnswer(message, lines, expected) : found;
    let above: Claim | undefined;
    let toCome = answers.filter(({ follows }) => !follows).length;
    for (const [index, answer] of answers.entries()) {
      if (!answer.follows) toCome--;
      // One command may ask for several rolls, so a line that answers no other goes with the line above.
      if (!answer.follows || above === undefined)
        above = this.claim(answer, index === 0, ahead + toCome, addressed) ?? above;
      const post = answers.length === 1 ? message : { ...message, line: index === 0 ? message.line : answer.line };
      post.author = above?.author ?? "";
      post.text = "";
      giveDice(post, answer, answer.label || above?.label);
      posts.push(post);
    }
  }

  /** Whose roll a line is, if that can be told. The command that it answers waits no more. */
  private claim(answer: Answer, isFirst: boolean, ahead: number, addressed: Addressed): Claim | undefined {
    const sides = typeof answer.dice === "string" ? undefined : answer.dice[0]?.sides;
    const clues: Clues = { sides, ahead, roller: undefined };
    clues.roller = this.rollerOf(answer, isFirst, clues, addressed);
    const command = this.waiting.likeliest(clues, this.posts.length);
    if (command) this.waiting.answered(command);
    const author = clues.roller ?? command?.post.author;
    return author === undefined ? undefined : { author, label: command?.label };
  }

  private rollerOf(
    { roller }: Answer,
    isFirst: boolean,
    clues: Clues,
    { caller, whoIs }: Addressed,
  ): string | undefined {
    // Where messages are grouped, the caller is that of the first.
    const surest = isFirst ? caller : undefined;
    if (!roller) return surest;
    const command = this.waiting.likeliest(clues, this.posts.length);
    const justAsked = command && this.posts.length - command.position <= 1 + clues.ahead;
    const named = whoIs(roller, surest ?? (justAsked ? command.post.author : undefined));
    return surest ?? named;
  }

  /** Commands are not answered in another file, or months of chatter later. */
  pause(): void {
    this.waiting.close();
  }

  finish(): Post[] {
    this.waiting.close();
    for (const [name, { post, rollers }] of this.announcers) {
      if (rollers.size < 2) continue;
      const message = `${name} is not a dice bot that we know, so its rolls do not count; if it is yours, list it under "bots" in the house rules.`;
      this.notes.push({ code: "unknown-bot", message, ...placeOf(post) });
    }
    const { spent } = this.waiting;
    if (spent.size === 0) return this.posts;
    return this.posts.filter(
      (post) => post.text !== "" || !spent.has(post) || post.unread || post.forged || post.quotes,
    );
  }
}

/** All that is left of a picture or an embed: nothing, the word "Image", or a file's name or address. */
const PICTURE = /^(?:image|(?=\S+$)\S+\.(?:png|jpe?g|gif|webp).*)?$/i;
/** Tatsu's command. We have no sample of its answer, so any reply to it may be one. */
const TATSU_COMMAND = /^t[!@]/i;
const NO_ANSWER = /\b(?:error|invalid|usage|cool ?down|slow down|wait|level\w*)\b/i;

/** A bot's reply to a command in which no dice can be found still answers it. */
function hiddenAnswer(message: Post, lines: readonly Line[], { text, asked }: Typed): Answer[] {
  const { line } = lines[0] ?? message;
  const words = lines.map((each) => each.text.trim());
  const isPicture = words.every((each) => PICTURE.test(each));
  const isTatsus = TATSU_COMMAND.test(text) && !words.some((each) => NO_ANSWER.test(each));
  return isPicture || isTatsus ? [{ start: 0, end: 0, line, text, asked, dice: "unreadable" }] : [];
}

function giveDice(post: Post, { line, dice, asked, text }: Answer, label: string | undefined): void {
  if (typeof dice === "string") {
    post.unread = [{ line, offset: 0, cause: dice, text, ...(asked && { asked }), ...(label && { label }) }];
    return;
  }
  post.rolls = dice.map((pool) => {
    const roll: Roll = { line, offset: 0, sides: pool.sides, faces: pool.faces, modifier: pool.modifier };
    if (pool.kept || pool.sorted || pool.announced !== undefined) Object.assign(roll, pool);
    if (label) roll.label = label;
    return roll;
  });
}

export function plainRoll({ roller: _roller, bot: _bot, ...roll }: FoundRoll): Roll {
  return roll;
}
