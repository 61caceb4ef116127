import { printable } from "../reports/page.ts";

/** Makes one line of a user's text stay text: no formatting, mention, timestamp or link. */
export function plain(text: string): string {
  return printable(text)
    .replace(/[\\`*_~|<]|(?<=\])\(/g, "\\$&")
    .replace(/@|:(?=\/\/)/g, "$&\u200b")
    .replace(/^(\s*\d*)([-+#>]|(?<=\d)\.(?!\d))/, "$1\\$2");
}

export const bold = (text: string): string => `**${plain(text)}**`;

/** Discord shows it in each reader's own time zone. */
export function moment(iso: string): string {
  const seconds = Math.floor(Date.parse(iso) / 1000);
  return `<t:${seconds}:f> (<t:${seconds}:R>)`;
}

/** The start of a text, which parts neither a letter's halves nor an escape from what it escapes. */
function headOf(text: string, length: number): string {
  const head = text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  let slashes = 0;
  while (head[head.length - 1 - slashes] === "\\") slashes += 1;
  return slashes % 2 === 0 ? head : head.slice(0, -1);
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${headOf(text, length - 1)}…`;
}

/** For a button, a choice or a title, where Discord reads no formatting and refuses a blank. */
export function label(text: string, length: number): string {
  return clip(printable(text).trim() || "…", length);
}

/** Lines, as few texts of at most `length`. Nothing is left out: a line that is too long goes on in the next. */
export function pack(lines: readonly string[], length: number): string[] {
  const texts: string[] = [];
  for (const line of lines.flatMap((each) => broken(each, length))) {
    const last = texts.at(-1);
    if (last === undefined || last.length + 1 + line.length > length) texts.push(line);
    else texts[texts.length - 1] = `${last}\n${line}`;
  }
  return texts.filter((text) => text.trim() !== "");
}

function broken(line: string, length: number): string[] {
  const parts: string[] = [];
  let rest = line;
  while (rest.length > length) {
    const space = rest.lastIndexOf(" ", length);
    const head = headOf(rest, space > length / 2 ? space : length);
    parts.push(head);
    // What was in the middle of a line must not open a heading or a list now.
    rest = rest.slice(head.length).replace(/^\s*(\d*)([-+#>]|(?<=\d)\.(?!\d))/, "$1\\$2");
  }
  return [...parts, rest];
}

/** As many whole lines as fit, and how many more there are. */
export function asMany(lines: readonly string[], length: number): string {
  const whole = lines.join("\n");
  if (whole.length <= length) return whole;
  const room = length - 30;
  let [kept, used] = [0, 0];
  for (const line of lines) {
    used += line.length + 1;
    if (used > room) break;
    kept += 1;
  }
  const shown = kept > 0 ? lines.slice(0, kept) : [clip(lines[0] ?? "", room)];
  return [...shown, ...(lines.length > shown.length ? [`… and ${lines.length - shown.length} more`] : [])].join("\n");
}
