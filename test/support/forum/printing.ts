import type { Form, Rolled, Said } from "../said.ts";

export interface Numbered extends Said {
  number: number;
}

export interface Board {
  id: string;
  /** Where it differs from a board that shows all but typed rolls. */
  shows?: Partial<Form["shows"]>;
  page(posts: Numbered[]): string;
}

export type Bot = (roll: Rolled) => string;

export const TITLE = "where the grass ends";
export const SIGNATURE = "art by a friend, please tag me when it is my turn to post";

export function numbered(said: Said[]): Numbered[] {
  return said.map((post, index) => ({ ...post, number: index + 1 }));
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");

/** A time in UTC, by the letters of PHP's `date`, which the boards use. */
function printDate(format: string, at: number): string {
  const date = new Date(at);
  const two = (number: number) => String(number).padStart(2, "0");
  const hour = date.getUTCHours() % 12 || 12;
  const letters = {
    Y: date.getUTCFullYear(),
    m: two(date.getUTCMonth() + 1),
    F: MONTHS[date.getUTCMonth()],
    M: MONTHS[date.getUTCMonth()].slice(0, 3),
    d: two(date.getUTCDate()),
    j: date.getUTCDate(),
    D: WEEKDAYS[date.getUTCDay()],
    H: two(date.getUTCHours()),
    h: two(hour),
    g: hour,
    i: two(date.getUTCMinutes()),
    A: date.getUTCHours() < 12 ? "AM" : "PM",
    a: date.getUTCHours() < 12 ? "am" : "pm",
  };
  return format.replace(/[A-Za-z]/g, (letter) => letters[letter] ?? letter);
}

export const dates = {
  mybb: (at: number) => printDate("m-d-Y, h:i A", at),
  phpbb: (at: number) => printDate("D M d, Y g:i a", at),
  smf: (at: number) => printDate("F d, Y, h:i:00 A", at),
  jcink: (at: number) => printDate("M j Y, h:i A", at),
  day: (at: number) => printDate("M j, Y", at),
  proboards: (at: number) => `${printDate("M j, Y", at)} at ${printDate("g:ia", at)}`,
};

const bonus = ({ modifier = 0 }: Rolled) => (modifier > 0 ? `+${modifier}` : modifier < 0 ? `${modifier}` : "");
const spacedBonus = (roll: Rolled) => bonus(roll).replace(/[+-]/, " $& ");
const asked = (roll: Rolled) => `${roll.faces.length}d${roll.sides}${bonus(roll)}`;
const total = ({ faces, modifier = 0 }: Rolled) => faces.reduce((sum, face) => sum + face, modifier);

export const bots = {
  mybb(roll: Rolled) {
    // The plugin prints one die for 0d20.
    if (roll.faces.length === 0) return `Rolling ${asked(roll)}: ${roll.sides}`;
    const sum = roll.faces.length > 1 || roll.modifier ? ` = ${total(roll)}` : "";
    return `Rolling ${asked(roll)}: ${roll.faces.join(" + ")}${spacedBonus(roll)}${sum}`;
  },
  mybbTotal: (roll: Rolled) => `${asked(roll)} rolled for a total of: ${total(roll)} (${roll.faces.join(", ")})`,
  phpbb: (roll: Rolled) => `${asked(roll)}: [${roll.faces.join(", ")}]${bonus(roll)} = ${total(roll)}`,
  smf: (roll: Rolled) => `Rolled ${asked(roll)} : ${roll.faces.join(", ")}${spacedBonus(roll)}, total ${total(roll)}`,
  punbb: (roll: Rolled) => `Rolled (${asked(roll)}) : ${roll.faces.join(" + ")}${spacedBonus(roll)} = ${total(roll)}`,
};

export function gaiaRoll(author: string, { sides, faces }: Rolled): string[] {
  const sum = total({ sides, faces });
  return [
    `${author} rolled ${faces.length} ${sides}-sided dice:`,
    faces.join(", "),
    `Total: ${sum} (${faces.length}-${faces.length * sides})`,
  ];
}

/** A post's lines. Only MyBB's plugin prints anything for a pool of no dice. */
export function printParts({ parts }: Said, bot: Bot, between = " "): string[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return part.split("\n");
    const label = part.label === undefined ? "" : `${part.label}:`;
    if (part.faces.length === 0 && bot !== bots.mybb) return label ? [label] : [];
    return (label ? label + between + bot(part) : bot(part)).split("\n");
  });
}
