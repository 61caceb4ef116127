import { attempt, Refusal } from "../../basics/refusal.ts";
import { parseRoll, plainDice } from "../../dice/notation.ts";
import type { Asked } from "../rolls/matcher.ts";

/** `//roll-dice4`, `!r 1d20`, `t!roll`, `/roll dice:`, `@discobot roll`, and Dice Parser's `!1d20`. */
const PREFIX =
  /^(?:(?<aol>(?=\/\/roll(?![a-z])))|[a-z]{0,2}[!/.?$]r(?:oll|r)?(?![a-ce-z])(?: (?:dice|message): ?)?|@\S+ roll\b|!(?=\d*d\d))/i;
/** Rollem answers dice on their own, and dice in square brackets. */
const BARE = /^[&r]?(?=(?:\d+#)?\d*d\d)/i;
const INLINE = /\[(\d{0,9}d\d[^[\]\n]{0,80})\]/i;
const MOST_REMEMBERED = 5000;

export interface Command {
  /** A `bare` or `inline` one is a command only if a bot answers it: "4d90" also declares a fighter's dice. */
  kind: "prefixed" | "bare" | "inline";
  asked?: Asked | undefined;
  label?: string | undefined;
}

type Request = Omit<Command, "kind">;

/** Reads typed dice commands. A fight repeats the same few, so each is parsed once. */
export class CommandReader {
  private readonly requests = new Map<string, Request>();

  read(line: string): Command | undefined {
    const text = line.trim();
    const prefix = PREFIX.exec(text);
    if (prefix) {
      const rest = text.slice(prefix[0].length).trim();
      const isCommand = prefix.groups?.aol !== undefined || rest === "" || /d[\d%]/i.test(rest);
      return isCommand ? { kind: "prefixed", ...this.request(rest) } : undefined;
    }
    const bare = BARE.exec(text);
    if (bare) return { kind: "bare", ...this.request(text.slice(bare[0].length)) };
    const inline = INLINE.exec(text)?.[1];
    return inline === undefined ? undefined : { kind: "inline", ...this.request(inline) };
  }

  private request(typed: string): Request {
    let request = this.requests.get(typed);
    if (request) return request;
    // Dice Maiden sets its comment off with " ! ".
    const parsed = attempt(() => parseRoll(typed.replace(/ ! ?(?=\p{L})/u, " # ")));
    request = parsed instanceof Refusal ? {} : { asked: plainDice(parsed), label: parsed.comment };
    if (this.requests.size < MOST_REMEMBERED) this.requests.set(typed, request);
    return request;
  }
}
