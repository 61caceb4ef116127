import { isItem, isSpell, KINDS, type Kind } from "../moves.ts";
import { tidy, withDigits, withoutSpeech } from "./text.ts";

/** What a post says of one action: the kinds that it could be, the likeliest first, and a spell's MP. */
export interface Slot {
  kinds: Kind[];
  mp?: number | undefined;
  /** The words only suggest these kinds. */
  hinted?: true;
}

/** An item by its name in the rules, before or after the word "item". */
const item = (name: string): string => `item ?[:(-]? ?\\+?(?:${name})|\\+?(?:${name})[ -](?:item|potion)s?`;

/** The rules' names for their items. "10 MP attack spell" holds no MP Atk, nor does "Attack + MP Atk" hold a +MP. */
export const ITEM_TERMS: [pattern: string, kind: Kind][] = [
  ["(?<!\\d ?)mp[ -]?(?:atk|attack)(?! spell)(?: item)?", "item:mp-attack"],
  ["(?:drain[ -]?hp|hp[ -]drain)(?: item)?", "item:drain-hp"],
  ["(?:drain[ -]?mp|(?<!\\d ?)mp[ -]drain)(?: item)?", "item:drain-mp"],
  ["(?:db|buffer)[ -]?pass(?: item)?", "item:buffer-pass"],
  ["sin[ -]?rage(?: item)?", "item:sin-rage"],
  [`(?<!drain[ -]?)(?:${item("hp|health|healing")}|\\+ ?hp)(?![ -]drain)`, "item:hp"],
  [`(?<!drain[ -]?)(?:${item("mp|mana")}|\\+ ?mp)(?![ -]?(?:atk|attack|drain))`, "item:mp"],
  [`(?<!(?<!\\d ?)mp[ -]?)(?:${item("atk|attack")})(?! spell)`, "item:attack"],
];

const ANY_ITEM = KINDS.filter(isItem);

/** Longer terms come first. "Atk" is an item's name as well as short for Attack. */
const TERMS: [pattern: string, kinds: Kind[]][] = [
  ...ITEM_TERMS.map(([pattern, kind]): [string, Kind[]] => [pattern, [kind]]),
  ["(?:attack|atk|offensive|damage)[ -](?:spell|magic)s?|magic attack|spell attack", ["spell"]],
  ["(?:heal|healing|cure|recovery)[ -](?:spell|magic)s?", ["heal"]],
  ["defensive spell", ["defence", "heal"]],
  ["recovery item", ["item:hp", "item:mp"]],
  ["heal(?:s|ing)?", ["heal", "item:hp"]],
  ["spells?|magic", ["spell", "heal"]],
  ["(?:physical |basic |normal )?attacks?", ["attack"]],
  ["atk", ["attack", "item:attack"]],
  ["defen[cs]es?|defends?|def|defensive (?:move|action)", ["defence"]],
  ["item", ANY_ITEM],
];

/** What a declaration may hold beside its terms. The stand-in "Xself" is the fighter's own name. */
const FILLER =
  "surprise(?: attack)?|(?:action|move|turn) ?#?\\d+|(?<!\\()\\d[.):](?= ?[a-z+])|\\d(?:st|nd|rd)|actions?|moves?|turn|ooc|xself|xfoe|i'll|i|will|uses?|using|casts?|an?|another|the|my|his|her|with|for|at|on|of|costing|costs?|spending|worth|first|second|third|next(?! turn)|finally|again|item(?= ?[:(-] ?(?:mp[ -]?(?:atk|attack|drain)|hp[ -]drain|drain|db|buffer|sin))";

let scanner: RegExp | undefined;

/** One token of a declaration. Each term has the group t0, t1 and so on. */
function tokenPattern(): RegExp {
  const words = [
    `(?<filler>${FILLER})`,
    "(?<link>then|and|followed by)",
    "(?<mp>\\d{1,4}) ?(?:mp|mana)|mp ?[:=]? ?(?<mpAfter>\\d{1,4})",
    "x ?(?<again>[23])|(?<twice>twice)|(?<times>[23])(?: ?x)?(?= (?:attacks|defen[cs]es))|(?<timesX>[23]) ?x",
    ...TERMS.map(([pattern], index) => `(?<t${index}>${pattern})`),
    "(?<number>\\d{1,4})",
  ];
  scanner ??= new RegExp(`(?:${words.join("|")})(?![a-z0-9])|(?<mark>[,;&+/|>→])|[-–—\\s:.!=()[\\]{}<•]`, "iy");
  return scanner;
}

interface Scan {
  slots: Slot[];
  /** MP or a count that waits for the term after it. */
  mp?: number | undefined;
  times: number;
  /** Nothing has set the last term apart from what follows. */
  joined: boolean;
}

/** The actions of a piece of text that holds nothing but action words. */
function parseDeclaration(text: string): Slot[] | undefined {
  const pattern = tokenPattern();
  const scan: Scan = { slots: [], times: 1, joined: false };
  pattern.lastIndex = 0;
  while (pattern.lastIndex < text.length) {
    const token = pattern.exec(text);
    if (token === null) return undefined;
    takeToken(scan, token.groups ?? {}, text.slice(pattern.lastIndex));
  }
  return scan.slots.length > 0 && scan.mp === undefined ? scan.slots : undefined;
}

/** A spell's term, right after an amount of MP. */
const SPELL_FOLLOWS = /^ (?:\w+ )?(?:spell|heal|magic)/i;

function takeToken(scan: Scan, token: Record<string, string | undefined>, rest: string): void {
  const last = scan.slots.at(-1);
  const unpriced = last !== undefined && last.mp === undefined && last.kinds.some(isSpell);
  const mp = token.mp ?? token.mpAfter ?? (unpriced && scan.joined ? token.number : undefined);
  const kinds = TERMS.find((_, index) => token[`t${index}`] !== undefined)?.[1];
  const inAll = token.twice === undefined ? token.again : "2";
  if (kinds !== undefined) takeTerm(scan, kinds);
  else if (mp !== undefined) {
    const priced = unpriced && (scan.joined || !SPELL_FOLLOWS.test(rest)) ? last : scan;
    priced.mp = Number(mp);
  } else if (last !== undefined && inAll !== undefined) repeat(scan, last, Number(inAll) - 1);
  else if ((token.link ?? token.mark) !== undefined) scan.joined = false;
  else scan.times = Number(token.times ?? token.timesX ?? scan.times);
}

function takeTerm(scan: Scan, kinds: Kind[]): void {
  const slot: Slot = { kinds };
  if (kinds.some(isSpell)) [slot.mp, scan.mp] = [scan.mp, undefined];
  repeat(scan, slot, scan.times);
  scan.times = 1;
  scan.joined = true;
}

function repeat({ slots }: Scan, slot: Slot, times: number): void {
  for (let made = 0; made < times; made++) slots.push({ ...slot });
}

const LONGEST_DECLARATION = 200;
/** Brackets and what they hold, which may be one more pair: "[Attack Spell (10 MP)]". */
const BRACKETED = /\[[^[\]]{1,200}\]|\((?:[^()]|\([^()]{1,100}\)){1,200}\)/g;
/** The line that is always read right, wherever in a line it starts. */
const LABELLED = /\bactions ?:(.*)$/i;
const HEALING_WORDS = /\b(?:heal|cur(?:e|ing|a)|mend|restor|recover|regenerat|wounds?\b|sooth|knit|revital|rejuven)/i;

/** Each line, sentence or bracket of a post that holds nothing but action words. A labelled line stands alone. */
export function declarationsIn(raw: string): Slot[][] {
  const text = withDigits(withoutSpeech(tidy(raw)));
  const parse = (piece: string): Slot[][] => {
    const slots = piece.length > LONGEST_DECLARATION ? undefined : parseDeclaration(piece);
    return slots === undefined ? [] : [slots.map((slot) => narrowed(slot, text))];
  };
  const orElse = (piece: string, split: (piece: string) => Slot[][]): Slot[][] => {
    const whole = parse(piece);
    return whole.length > 0 ? whole : split(piece);
  };
  const inBrackets = (sentence: string): Slot[][] => (sentence.match(BRACKETED) ?? []).flatMap(parse);
  const inSentences = (line: string): Slot[][] => line.split(/(?<=[.!?]) /).flatMap((each) => orElse(each, inBrackets));
  const lines = text.split("\n");
  const labelled = lines.flatMap((line) => parse(LABELLED.exec(line)?.[1] ?? ""));
  return labelled.length > 0 ? labelled.slice(-1) : lines.flatMap((line) => orElse(line, inSentences));
}

/** What costs MP is a spell, and a bare "Spell" attacks unless the post speaks of healing. */
function narrowed({ kinds, mp }: Slot, text: string): Slot {
  const left = mp === undefined ? kinds : kinds.filter(isSpell);
  const attacks = left.includes("spell") && !HEALING_WORDS.test(text);
  return { kinds: attacks ? ["spell"] : left, mp: mp || undefined };
}
