import type { Line } from "../html.ts";
import { type Head, headAt } from "./heads.ts";
import type { Layout } from "./layout.ts";
import { isAboutTheLog } from "./notices.ts";
import { continues, joint, type Open } from "./wraps.ts";

/** Enough of a long message to tell whether its action is still open. */
const REMEMBERED = 2000;

/** A line of a log with any lines that it was wrapped onto. */
export interface Message extends Open {
  line: number;
  /** Only when it was wrapped. Then `text` is just its end. */
  lines: Line[] | undefined;
}

/** Hands over each message of a text that starts at `firstLine`, and returns the number of the line after it. */
export function eachMessage(text: string, firstLine: number, layout: Layout, hear: (message: Message) => void): number {
  let open: Message | undefined;
  let line = firstLine;
  for (let at = 0; at < text.length; line++) {
    const head = headAt(text, at);
    at = head.end + 1;
    if (head.style === "none" && head.words === head.end && head.stamp === undefined) continue;
    if (mayBeAboutTheLog(text, head.start) && isAboutTheLog(text.slice(head.start, head.end))) {
      if (open) hear(open);
      open = undefined;
      const whole: Head = { ...head, style: "log", words: head.start };
      hear(opened(text, whole, line, layout));
    } else if (open && continues(text, head, open, layout)) extend(open, text, head, line, layout);
    else {
      if (open) hear(open);
      open = opened(text, head, line, layout);
    }
  }
  if (open) hear(open);
  return line;
}

/** By its first character alone, which spares most lines the test. */
export function mayBeAboutTheLog(text: string, start: number): boolean {
  const first = text[start];
  return first === "S" || first === "-" || first === "*" || first === "C" || first === "E" || first === "L";
}

function opened(text: string, head: Head, line: number, { cutAnywhere }: Layout): Message {
  const words = text.slice(head.words, head.end);
  return { first: head, last: head, line, text: cutAnywhere ? words : words.trim(), lines: undefined };
}

function extend(open: Message, text: string, head: Head, line: number, layout: Layout): void {
  const raw = text.slice(head.start, head.end);
  const words = layout.cutAnywhere ? raw : raw.trim();
  const between = open.text === "" ? "" : joint(open.text, layout);
  open.lines ??= [{ text: open.text, line: open.line }];
  const last = open.lines.at(-1);
  if (last && between === "") last.text += words;
  else open.lines.push({ text: words, line });
  open.text = (open.text + between + words).slice(-REMEMBERED);
  open.last = head;
}
