import { sameName } from "../../basics/names.ts";
import type { Post, UnreadRoll } from "../post.ts";
import type { Command } from "./commands.ts";

/** A command that so many others have followed is not going to be answered. */
const MOST_WAITING = 12;

export interface Typed extends Command {
  post: Post;
  /** The post's position among all posts. */
  position: number;
  line: number;
  offset: number;
  text: string;
}

/** What a bot's answer shows about the command that it is for. */
export interface Clues {
  roller?: string | undefined;
  sides?: number | undefined;
  /** How many more answers follow it directly. Bots answer in the order in which they were asked. */
  ahead: number;
}

/** The dice commands that no bot has answered yet. */
export class Waiting {
  private readonly commands: Typed[] = [];
  /** Posts that were nothing but an answered command. */
  readonly spent = new Set<Post>();

  add(command: Typed): void {
    const oldest = this.commands.push(command) > MOST_WAITING ? this.commands.shift() : undefined;
    if (oldest) giveUp(oldest);
  }

  /** `position` is where the answer stands among the posts. */
  likeliest({ roller, sides, ahead }: Clues, position: number): Typed | undefined {
    if (this.commands.length === 0) return undefined;
    const fits = ({ asked }: Typed): boolean => sides === undefined || !asked || asked.sides === sides;
    const own = this.commands.filter((command) => {
      const near = position - command.position <= (command.kind === "prefixed" ? 30 : 6);
      return near && (roller === undefined || sameName(command.post.author, roller));
    });
    const fitting = own.filter(fits);
    const surest = fitting.some(isPrefixed) ? fitting.filter(isPrefixed) : fitting;
    // A mistyped command gets other dice than it asked for, and is answered all the same.
    return surest[Math.max(0, surest.length - 1 - ahead)] ?? (roller ? own.findLast(isPrefixed) : undefined);
  }

  answered(command: Typed): void {
    const { post, kind, text } = command;
    this.commands.splice(this.commands.indexOf(command), 1);
    if (kind === "bare") {
      const others = post.text.split("\n");
      const at = others.findIndex((line) => line.trim() === text);
      post.text = others.filter((_, index) => index !== at).join("\n");
    }
    if (post.text === "") this.spent.add(post);
  }

  close(): void {
    for (const command of this.commands.splice(0)) giveUp(command);
  }
}

function isPrefixed({ kind }: Typed): boolean {
  return kind === "prefixed";
}

function giveUp(command: Typed): void {
  if (!isPrefixed(command)) return;
  const { post, line, offset, text, asked, label } = command;
  const unread: UnreadRoll = { line, offset: Math.min(offset, post.text.length), cause: "unrolled", text };
  if (asked) unread.asked = asked;
  if (label) unread.label = label;
  post.unread ??= [];
  post.unread.push(unread);
}
