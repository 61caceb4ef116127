/** A file's formulas and steps, as sentences for its rules page. */
import type { Steps, Written } from "./file/definition.ts";

/** A line, and the lines that hang on it. */
export interface Point {
  text: string;
  under?: Point[];
}

export const spaced = (name: string): string => name.replace(/(?<=\p{Ll})(?=\p{Lu})|[-_]/gu, " ").toLowerCase();
export const titled = (name: string): string => spaced(name).replace(/^./, (letter) => letter.toUpperCase());
export const points = (...lines: (string | Point | false | undefined)[]): Point[] =>
  lines.flatMap((line) => (line ? [typeof line === "string" ? { text: line } : line] : []));

const PLAINER: [RegExp, string][] = [
  [/(?:\bnot |!)me\.(?=\w+(?: and| or| ?&&| ?\|\||$))/g, "you have no "],
  [/\bme\.(?=\w)/g, "your "],
  [/\b(target|attacker|source|opponent|fight)\.(?=\w+\b(?!\())/g, "the $1's "],
  [/\bterms\.(?=\w)/g, "the agreed "],
  [/ ?&& ?/g, " and "],
  [/ ?\|\| ?/g, " or "],
  [/ ?== ?/g, " is "],
  [/ ?!= ?/g, " is not "],
  [/ ?>= ?/g, " is at least "],
  [/ ?<= ?/g, " is at most "],
  [/ > /g, " is over "],
  [/ < /g, " is under "],
  [/ \* /g, " × "],
  [/(?<![\w)])!(?=[\w(])/g, "not "],
];

export function said(formula: Written): string {
  const [, test = "", yes, no] = /^([^?]+) \? ([^?:]+) : (.+)$/s.exec(String(formula)) ?? [];
  const outermost = test.split("(").length === test.split(")").length;
  if (yes !== undefined && no !== undefined && outermost)
    return `${said(yes)} if ${said(test)}, and otherwise ${said(no)}`;
  const parts = String(formula).split(/("[^"]*"|'[^']*')/);
  return parts
    .map((part, at) => (at % 2 === 1 ? part : PLAINER.reduce((text, [from, to]) => text.replace(from, to), part)))
    .join("");
}

const whom = (who: string | undefined, usual = "you"): string =>
  who === undefined
    ? usual
    : who === "me"
      ? "you"
      : /^(?:target|attacker|source)$/.test(who)
        ? `the ${who}`
        : said(who);
const sentence = (text: string): string => `${text.replace(/^(?:your|the|you)\b/, titled)}.`;

export function stepsOf(steps: Steps | undefined): Point[] {
  return [steps ?? []].flat().flatMap((step): Point[] => {
    if (typeof step === "string") return points(sentence(changeOf(step)));
    const { if: condition, then, else: otherwise, ...rest } = step;
    const done = [...deedOf(rest), ...stepsOf(then)];
    if (condition === undefined) return done;
    return points(
      { text: `If ${said(condition)}:`, under: done },
      otherwise !== undefined && { text: "Otherwise:", under: stepsOf(otherwise) },
    );
  });
}

function changeOf(step: string): string {
  const [, subject, operator, amount] = /^\s*([\w.]+) ?([-+*/]?)=(?!=) ?(.*)$/s.exec(step) ?? [];
  if (subject === undefined || amount === undefined) return said(step);
  if (!subject.includes(".") && operator === "")
    return `${/^\d*d\d/.test(amount) ? "Roll" : "Work out"} ${spaced(subject)}: ${said(amount)}`;
  const verb =
    { "+": "goes up by", "-": "goes down by", "*": "is multiplied by", "/": "is divided by" }[operator ?? ""] ??
    "becomes";
  return `${said(subject)} ${verb} ${said(amount)}`;
}

function deedOf(step: Exclude<Steps, string | unknown[]>): Point[] {
  const { each, repeat, give, clear, turns, stacks } = step;
  const under = stepsOf(step.do);
  if (each !== undefined) return [{ text: `For each of ${said(each)}, called "${step.as ?? "it"}":`, under }];
  if (repeat !== undefined) return [{ text: `Do this ${said(repeat)} times:`, under }];
  if (step.while !== undefined) return [{ text: `For as long as ${said(step.while)}:`, under }];
  const many = stacks === undefined ? "" : ` (${said(stacks)} stacks)`;
  return [
    ...under,
    ...points(
      give !== undefined &&
        `${titled(give)}${many} is put on ${whom(step.to, "its target")}${turns === undefined ? "" : ` for ${said(turns)} turns`}.`,
      clear !== undefined && `${titled(clear)}${many} is taken off ${whom(step.from)}.`,
      step.say !== undefined && `The referee says: "${step.say}"`,
      step.run !== undefined && `See "${titled(step.run)}".`,
      step.out !== undefined && `That puts ${whom(step.out)} out of the fight.`,
      step.escape !== undefined && `That gets ${whom(step.escape)} away.`,
      step.revive !== undefined && `That brings ${whom(step.revive)} back into the fight.`,
      step.win !== undefined && `That wins the fight for ${whom(step.win)}.`,
    ),
  ];
}

export const headed = (text: string, steps: Steps | undefined): Point | false =>
  steps !== undefined && { text, under: stepsOf(steps) };
