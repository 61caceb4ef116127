import type { Gauges } from "../state.ts";
import { masked, tidy } from "./text.ts";

/** What a referee's post says that one fighter has left, under the name that it uses. */
export interface Announced {
  label: string;
  gauges: Partial<Gauges>;
}

/** A figure, after the sum that gave it and before what it is out of: "1,000 - 30 = 970/1000". */
const FIGURE =
  "(?:\\d[\\d,]{0,6}(?: ?[-+] ?\\d{1,5}){0,4} ?(?:=|-{1,2}>|→) ?)?(\\d{1,3}(?:,\\d{3})+|\\d{1,5})(?: ?/ ?\\d[\\d,]{0,5}\\d)?";
const GAUGE = "(hp|health|mp|mana|db|(?:defen[cs]e )?buffer)";
/** The figure is a change or a spell's price, and not what is left. */
const NOT_LEFT =
  "(?! ?(?:of )?(?:damage|dmg|lost|healed|restored|spent|used|gained|drained|(?:attack |healing )?spell|x ?\\d))";
const NAME_FIRST = `\\b${GAUGE}(?: left| remaining| is| now){0,2} ?[:=]? ?${FIGURE}\\b`;
const FIGURE_FIRST = `\\b${FIGURE} ?${GAUGE}\\b${NOT_LEFT}`;
const BETWEEN = "(?:[\\s,;/|&()[\\]-]|and|left|remaining|with){1,12}";
/** One fighter's gauges in a row, all written the same way round. */
const RUN = `${NAME_FIRST}(?:${BETWEEN}${NAME_FIRST}){0,2}|${FIGURE_FIRST}(?:${BETWEEN}${FIGURE_FIRST}){0,2}`;

/** What may stand between a name and its gauges. A dash that touches the figure is a minus. */
const LINK =
  /(?:'s|[\s:=(,|[–—>]|-(?!$)|(?<! )-$|\b(?:is|now|has|have|still|at|on|with|left|down|up|back|to|stays|remains|stands|sits|drops|falls|wins|you|are|should|be|status|stats|current))+$/i;
/** The end of a sentence about a fighter, where what is left is given: "takes 30 and is down to". */
const RESULT =
  /\b(?:(?:down|drops|falls|dropping|falling) to|left (?:with|on|at)|now (?:at|on|has)|leaving (?:him|her|them|you) (?:at|with|on)) $/i;
/** A name that we were not told: up to three capitalised words. */
const LABEL = /(?:\p{Lu}[\p{L}\p{N}_'-]{0,30} ){0,2}\p{Lu}[\p{L}\p{N}_'-]{0,30}$|^ ?[\p{L}\p{N}_]{3,30}$/u;
/** A name after a verb or a preposition is the target, and the figure the blow: "Ash hits Bex with 10 MP". */
const TARGET =
  /(?<![\w'])(?!(?:and|but|while|so|vs|versus|leav\w+|put\w*|bring\w*|now|left|remaining|[hm]p) )[a-z]+ [A-Z]\w*$/;
const NO_NAME =
  /^(?:attack|atk|defen[cs]e|heal|healing|spell|item|damage|drain|total|both|each|max|maximum|cost|result|turn|round|[hm]p|db)$|spell$/i;
/** Accounts stand in the text under these names while it is read, as theirs may hold digits. */
const STAND_INS = ["Xnamea", "Xnameb"];
const STAND_IN = /Xname[ab]/g;
/** A name of one or two words that is no gauge's. */
const ANY_NAME = "(?!(?:[hm]p|db|health|mana|left)\\b)\\p{L}[\\p{L}'_-]{1,30}(?: \\p{L}{2,30})?";
/** Both fighters with one figure each, perhaps out of another: "Ash 995/1000, Bex 815/1000". */
const pairOf = (name: string): string => {
  const one = `(${name})[ :-]{1,3}(\\d{1,5})(?:/\\d{1,5})?`;
  return `${one}[^\\w/]{1,4}${one}\\b`;
};
/** "HP: Ash 995, Bex 815" */
const BY_GAUGE = `\\b(hp|health|mp|mana)\\b(?<!\\d ?\\w+(?=[ -]))[ :-]{1,3}${pairOf(ANY_NAME)}(?! ?[hm]p\\b(?![ :-]{1,3}\\p{L}))`;
/** A line of nothing else is HP, if a figure is too high for a guess or a die. */
const BARE_PAIR = `^ ?(?:(?:score|standings): )?(?=[^\\n]{0,30}\\d{3}(?<!\\b100))${pairOf("Xname[ab]")}\\.? ?$`;
/** "30 damage to Bex (970 HP)" */
const AFTER_DAMAGE = /\bdamage to (Xname[ab]) \((?=\d{1,5} ?hp)/gi;

let patterns: { runs: RegExp; byGauge: RegExp; barePair: RegExp } | undefined;

/** The standings in a post, in order, and the rest of its text. */
export function figuresIn(raw: string, accounts: readonly string[]): { announced: Announced[]; rest: string } {
  patterns ??= {
    runs: new RegExp(RUN, "gi"),
    byGauge: new RegExp(BY_GAUGE, "giu"),
    barePair: new RegExp(BARE_PAIR, "gim"),
  };
  const { runs, byGauge, barePair } = patterns;
  const standIns = accounts.map((name, index) => [name, STAND_INS[index] ?? ""] as const);
  const text = masked(tidy(raw), standIns)
    .replace(byGauge, "$2: $3 $1. $4: $5 $1.")
    .replace(barePair, "$1: $2 HP. $3: $4 HP.")
    .replace(AFTER_DAMAGE, "damage. $1 (");
  const unmask = (piece: string): string => piece.replace(STAND_IN, (each) => accounts[STAND_INS.indexOf(each)] ?? "");
  const announced: Announced[] = [];
  let rest = "";
  let from = 0;
  for (const { 0: run, index } of text.matchAll(runs)) {
    const lead = text.slice(from, index);
    const label = labelOf(lead.slice(-200));
    if (label !== undefined) announced.push({ label: unmask(label), gauges: gaugesOf(run) });
    rest += label === undefined ? lead + run : `${lead}. `;
    from = index + run.length;
  }
  return { announced, rest: unmask(rest + text.slice(from)) };
}

function labelOf(lead: string): string | undefined {
  const sentence =
    lead
      .replace(LINK, "")
      .split(/[.!?;\n]/)
      .at(-1) ?? "";
  // "Kael (account): 995 HP" is the account's.
  const account = /(Xname[ab])[)\]]?$|(Xname[ab]) [([][^()[\]]{1,40}[)\]]$/.exec(sentence);
  const label = account?.[1] ?? account?.[2] ?? LABEL.exec(sentence)?.[0].trim();
  const isTarget =
    TARGET.test(sentence) && !/\b(?:is|has|down|left)\b|:/.test(lead.slice(lead.lastIndexOf(label ?? "")));
  if (label !== undefined && !NO_NAME.test(label) && !isTarget) return label;
  if (!RESULT.test(lead)) return undefined;
  const named = [...new Set(sentence.match(STAND_IN))];
  return named.length === 1 && /Xname[ab] (?:takes|took|loses|lost|is hit|suffers)/.test(sentence)
    ? named[0]
    : undefined;
}

function gaugesOf(run: string): Partial<Gauges> {
  const figureFirst = /^\d/.test(run);
  const gauges: Partial<Gauges> = {};
  for (const [, first = "", second = ""] of run.matchAll(new RegExp(figureFirst ? FIGURE_FIRST : NAME_FIRST, "gi"))) {
    const [figure, word] = figureFirst ? [first, second] : [second, first];
    const gauge = /^h/i.test(word) ? "health" : /^m/i.test(word) ? "mana" : "buffer";
    gauges[gauge] ??= Number(figure.replaceAll(",", ""));
  }
  return gauges;
}
