import { type Post, placeOf } from "../../../transcripts/post.ts";
import { ROUNDS, TYPES, type Type } from "../rounds.ts";
import { FEWEST_DEFENCES } from "../schemas.ts";
import { judgementsIn } from "./judgements.ts";
import { type Match, once, rollsTurn, type SinsReading } from "./match.ts";
import { tidy, withDigits } from "./text.ts";
import { diceInARow, turnsOf } from "./turns.ts";

const NAMED: Record<Type, RegExp> = {
  "first-round": /\b(?:first|1st|opening)[ -]round\b|\bround #?1\b/i,
  "second-round": /\b(?:second|2nd)[ -]round\b|\bround #?2\b/i,
  "third-round": /\b(?:third|3rd)[ -]round\b|\bround #?3\b/i,
  "final-round": /(?<!semi.?|quarter.?)\b(?:final[ -](?:round|match)|finals|(?:the|grand) final(?! \w))\b/i,
  "sudden-death": /\bsudden[ -]death\b|\brematch\b/i,
  exhibition: /\bexhibition\b/i,
};

/** A round that is spoken of as past or still to come: "goes on to the second round". */
const ANOTHER_TIME =
  /\b(?:advanc\w+|(?:on|through|go|goes|moves?|proceeds?) to|reach\w*|place in|spot in|see you in|winner|won|after the|survived)\b[^.!?\n]{0,60}/gi;
/** "Both start with 2000 HP" */
const STARTING_HEALTH =
  /\b(?:start\w*|begin\w*|both|each)\b[^.!?\n\d]{0,30}(\d[\d,]{2,5}) ?hp|\b(\d[\d,]{2,5}) ?hp\b[^.!?\n]{0,25}\b(?:each|apiece)\b/gi;
/** A figure a little over the starting HP is a slip, and not the next round's. */
const SLIP = 1.03;

/** The posts that set the match up: those since any earlier match's last turn, up to this one's first. */
function preamble({ leadIn, d100s, body }: Match): Post[] {
  const firstTurn = body.findIndex(rollsTurn);
  const before = body.slice(0, firstTurn < 0 ? undefined : firstTurn);
  return [...leadIn.slice(leadIn.findLastIndex(rollsTurn) + 1), ...d100s, ...before];
}

function typesNamedIn(raw: string): Type[] {
  const text = withDigits(tidy(raw));
  const present = text.replace(ANOTHER_TIME, " ");
  const named = TYPES.filter((type) => NAMED[type].test(present));
  const healths = [...text.matchAll(STARTING_HEALTH)].map(([, a, b]) => Number((a ?? b)?.replaceAll(",", "")));
  return [...new Set([...named, ...TYPES.filter((type) => healths.includes(ROUNDS[type].health))])];
}

/** The referee's word comes first. An observer's or a fighter's counts only where it bills the match. */
function typesNamed(match: Match): Type[] {
  const posts = preamble(match);
  const referees = (among: readonly Post[]): Post[] => among.filter(({ author }) => author === match.referee);
  const billing = posts.filter(({ text }) => /\b(?:vs?|versus)\b/i.test(text));
  // "Round 2" over a later judgement may only count the turns.
  const later = referees(match.body.slice(0, 4)).filter(({ text }) => !/\bround #?(?:\d|one|two)/i.test(text));
  const heard = [...referees(posts).reverse(), ...billing.reverse(), ...later];
  return heard.map(({ text }) => typesNamedIn(text)).find((types) => types.length > 0) ?? [];
}

/** The types whose turns have as many dice as most of these. The first may hold a surprise attack. */
function typesByDice(match: Match): Type[] {
  const [first, ...rest] = diceInARow(match);
  const times = (count: number): number => rest.filter((each) => each === count).length;
  const most = Math.max(times(1), times(2), times(3));
  return TYPES.filter((type) => {
    const { actions } = ROUNDS[type];
    if (rest.length > 0) return times(actions) === most;
    return first === undefined || first === 1 || first === actions || first === actions + 1;
  });
}

/** The first standings are close to the starting HP, if the match is shown from its start; otherwise under it. */
function typesByFigures(match: Match, among: readonly Type[]): Type[] {
  const turns = turnsOf(match, 0).slice(0, 2);
  const first = judgementsIn(
    match,
    turns.flatMap(({ after }) => after),
    true,
  )[0];
  const gauges = [...(first?.figures.values() ?? [])];
  const [health, mana] = [
    Math.max(0, ...gauges.map((each) => each.health ?? 0)),
    Math.max(0, ...gauges.map((each) => each.mana ?? 0)),
  ];
  if (health === 0) return [...among];
  const roomy = among
    .filter((type) => ROUNDS[type].health * SLIP >= health)
    .sort((a, b) => ROUNDS[a].health - ROUNDS[b].health);
  const untouched = roomy.some((type) => ROUNDS[type].health === health);
  if (match.d100s.length === 0 && !untouched) return roomy.filter((type) => ROUNDS[type].mana >= mana);
  // A figure that is wildly off must not outvote the MP beside it.
  return [...new Set([...roomy.slice(0, 1), ...among.filter((type) => !untouched && ROUNDS[type].mana === mana)])];
}

function likelyTypes(match: Match): Type[] {
  const named = typesNamed(match);
  const byDice = typesByDice(match);
  const byFigures = typesByFigures(match, byDice.length > 0 ? byDice : TYPES);
  const agreed = named.filter((type) => byFigures.includes(type));
  if (agreed.length > 0) return agreed;
  const either = [...new Set([...named, ...byFigures])];
  return either.length > 0 ? either : [...TYPES];
}

export function chooseType(match: Match, reading: SinsReading): Type {
  if (reading.given.type !== undefined) return reading.given.type as Type;
  return reading.choose({
    topic: "type",
    place: placeOf(match.posts[0] as Post),
    ask: `Which round is ${match.fighters.join(" v ")} fought under?`,
    choices: once(match, "types", () => likelyTypes(match)),
  });
}

/** "Defence limit: 5", "limited to 6 defences", "no more than 5 Defence actions". */
const LIMIT =
  /\bdefen[cs]\w*(?: actions?| moves?)?(?: (?:is|are|will be))? (?:limit|cap)\w*(?: (?:is|of|to|at|set|for|this|match|will|be))*[ :=]{1,3}(\d{1,3})\b|\b(?:limit\w*(?: \w+){0,4}?|max\w*\.?(?: of)?|no more than|at most|only|up to|cap\w*(?: \w+){0,3}?):? (\d{1,3}) defen[cs]|\b(?:limit\w*|max\w*|cap\w*)(?: on| of)? defen[cs]\w*(?: actions?| moves?)?(?: (?:is|to|at))?:? (\d{1,3})\b|\b(\d{1,3}) defen[cs]\w*(?: actions?| moves?)? (?:each|apiece|max|per (?:fighter|combatant|match))/i;

/** The limit on Defence that a referee's post sets, if the rules allow it. */
export function defenceLimitIn(post: Post, match: Match, reading: SinsReading): number | undefined {
  if (post.author !== match.referee || reading.given.terms.defenceLimit !== undefined) return undefined;
  const digits = /defen/i.test(post.text)
    ? LIMIT.exec(withDigits(tidy(post.text)))
        ?.slice(1)
        .find(Boolean)
    : undefined;
  if (digits === undefined) return undefined;
  if (Number(digits) >= FEWEST_DEFENCES) return Number(digits);
  reading.finding({
    code: "defence-limit",
    message: `${post.author} set a limit of ${digits} defences, which is too low. It was not applied.`,
    rule: `A limit on Defence is ${FEWEST_DEFENCES} or more.`,
    ...placeOf(post),
  });
  return undefined;
}

export function openingDefenceLimit(match: Match, reading: SinsReading): number | undefined {
  const limits = preamble(match).map((post) => defenceLimitIn(post, match, reading));
  return limits.findLast((limit) => limit !== undefined);
}
