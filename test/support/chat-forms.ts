import { clock12, escapeHtml } from "./discord-forms.ts";
import { aolLine } from "./roll-lines.ts";
import type { Form, Said } from "./said.ts";

export { discordForms } from "./discord-forms.ts";

interface Spoken {
  name: string;
  at: number;
  text: string;
}

function spokenOf(said: Said[], { host = "OnlineHost", commands = false }): Spoken[] {
  return said.flatMap(({ author: name, at, parts }) =>
    parts.flatMap((part): Spoken[] => {
      if (typeof part === "string") return part.split("\n").map((text) => ({ name, at, text }));
      if (part.typed) return [{ name, at, text: `${host}: ${aolLine(name, part)}` }];
      const answer = { name: host, at, text: aolLine(name, part) };
      return commands ? [{ name, at, text: `//roll-dice${part.faces.length}-sides${part.sides}` }, answer] : [answer];
    }),
  );
}

/** Breaks a line between words, as a mail program or an editor does. */
export function wrap(line: string, width: number): string {
  const lines = [""];
  for (const word of line.match(/\s*\S+/g) ?? []) {
    const last = lines.at(-1) ?? "";
    if (last !== "" && last.length + word.length > width) lines.push(word.trim());
    else lines[lines.length - 1] = last + word;
  }
  return lines.join("\n");
}

const iso = (at: number) => new Date(at).toISOString();
const clock = (at: number) => iso(at).slice(11, 16);

/** "Sat Mar 14 21:00:00 2026" */
function longDate(at: number): string {
  const [weekday, day, month, year, time] = new Date(at).toUTCString().replace(",", "").split(" ");
  return `${weekday} ${month} ${day} ${time} ${year}`;
}

/** IRC players act with /me. Its text reads back as the `::action::` that it was written from. */
const actionIn = ({ name, text }: Spoken) => (name.includes(" ") ? undefined : /^::([^:]+)::$/.exec(text)?.[1]);

interface Client {
  line(spoken: Spoken): string;
  /** The notice that opens the log, or a new day. */
  day?(at: number, isFirst: boolean): string;
  host?: string;
  commands?: boolean;
  times?: boolean;
  page?(lines: string): string;
}

const CLIENTS: Record<string, Client> = {
  aol: { line: ({ name, text }) => `${name}:\t${text}` },
  "aol-spaced": {
    line: ({ name, text }) => `${name}:\xa0\xa0\xa0\xa0 ${text}`,
    page: (lines) => lines.replaceAll("\n", "\r\n"),
  },
  "aol-commands": { line: ({ name, text }) => `${name}: ${text}`, host: "Online Host", commands: true },
  "aol-stamped": { line: ({ name, at, text }) => `[${clock(at)}] ${name}: ${text}` },
  "aol-wrapped": { line: ({ name, text }) => wrap(`${name}:\t${text}`, 44) },
  aim: { line: ({ name, at, text }) => `${name} (${clock12(at, ":00")}): ${text}` },
  "aim-html": {
    line: ({ name, at, text }) =>
      `<B><FONT COLOR="#0000ff">${escapeHtml(name)}<!-- (${clock12(at, ":00")})--></B>:</FONT> <FONT>${escapeHtml(text)}</FONT><BR>`,
    page: (lines) => `<HTML><BODY BGCOLOR="#ffffff">\n${lines}</BODY></HTML>\n`,
  },
  mirc: {
    times: true,
    day: (at, isFirst) => `Session ${isFirst ? "Start" : "Time"}: ${longDate(at)}`,
    line: (spoken) =>
      actionIn(spoken)
        ? `\x0306[${clock(spoken.at)}] * ${spoken.name} ${actionIn(spoken)}`
        : `[${clock(spoken.at)}] <\x0304${spoken.name}\x0f> ${spoken.text}`,
  },
  irssi: {
    times: true,
    day: (at, isFirst) =>
      isFirst ? `--- Log opened ${longDate(at)}` : `--- Day changed ${longDate(at).replace(/ \S+:\S+/, "")}`,
    line: ({ name, at, text }) => `${clock(at)} <${name === "OnlineHost" ? "@" : " "}${name}> ${text}`,
  },
  hexchat: {
    times: true,
    day: (at) => `**** BEGIN LOGGING AT ${longDate(at)}\n`,
    line: ({ name, at, text }) => `${longDate(at).slice(4, -5)} <${name}>\t${text}`,
  },
  weechat: {
    times: true,
    line: (spoken) =>
      `${iso(spoken.at).slice(0, 19).replace("T", " ")}\t${actionIn(spoken) ? ` *\t${spoken.name} ${actionIn(spoken)}` : `${spoken.name}\t${spoken.text}`}`,
  },
};

function write(said: Said[], client: Client): string {
  const lines = spokenOf(said, client).flatMap((spoken, index, all) => {
    const before = all[index - 1];
    const newDay = !before || iso(before.at).slice(0, 10) !== iso(spoken.at).slice(0, 10);
    return newDay && client.day ? [client.day(spoken.at, !before), client.line(spoken)] : [client.line(spoken)];
  });
  const text = `${lines.join("\n")}\n`;
  return client.page?.(text) ?? text;
}

/** Each client, with the AOL host's roll lines. */
export const chatForms: Form[] = Object.entries(CLIENTS).map(([id, client]) => ({
  id,
  medium: "chat",
  shows: {
    times: client.times ?? false,
    edits: false,
    typedRolls: true,
    quotes: false,
    labels: false,
    modifiers: false,
    faceOrder: true,
  },
  write: (said) => [write(said, client)],
}));
