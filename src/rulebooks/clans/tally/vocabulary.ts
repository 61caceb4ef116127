/**
 * What a phrase in a story points to. A `strike` is an attack unless it answers a blow, when it may be a counter;
 * a `guard` is a dodge or a counter; `fall` and `flee` hint that a cat is out.
 */
export type Cue =
  "attack" | "strike" | "counter" | "dodge" | "guard" | "heal" | "death-save" | "take" | "fall" | "forfeit" | "flee";

/** Verb stems, with the endings that English gives them. */
const verbs = (stems: string): string => `(?:${stems.replaceAll(" ", "|")})(?:e|e?s|e?d|ing)?`;

const MOVES = verbs(
  "veer leap leapt jump spring sprang roll twist dart skip skipp scrambl slip slipp danc lurch div spin spun step stepp hop hopp skitter jerk weav get got",
);
const ASIDE = "(?:aside|away|clear|sideways|backwards?|to (?:the|one) side|out of (?:the way|reach|range|harm))";
const SELF = "(?:her|him|them|it|my)sel(?:f|ves)";
const BLOW = "(?:hit|blow|damage|strike|swipe|bite|attack|counter|claws|brunt)";
const THE = "(?:the|that|this|his|her|their|its|\\S+['’]s) (?:\\w+ )?";

/** Where two match at one place, the earlier in this list has it. */
const PHRASES: [Cue, string][] = [
  ["death-save", "death[- ]?sav\\w+|saving throws?"],
  ["fall", "pass(?:es|ed|ing)? out|black(?:s|ed)? out|(?:goes|went|going) (?:limp|down)|knocked out|unconscious"],
  ["fall", `${verbs("collaps crumpl faint")}|out cold|out of the fight|(?:legs|paws) (?:give|gave) (?:out|way)`],
  ["fall", `${verbs("fall fell slump sink sank drop dropp")} (?:to the (?:ground|earth|dirt|floor)|senseless|still)`],
  ["take", `(?:${verbs("tak accept absorb endur")}|took) (?:${THE}${BLOW}|it|\\d+(?: damage)?)|pass(?:es)?(?! \\w)`],
  ["take", `lets? ${THE}${BLOW} (?:land|hit|connect)|pass(?:es)? (?:the|his|her|their|this) turn|does nothing`],
  ["forfeit", `${verbs("yield surrender forfeit conced")}(?! (?:no|nothing|ground|an inch))|(?:gives?|gave) up`],
  ["flee", `flees?|fled|fleeing|${verbs("retreat")}|(?:runs?|ran) (?:away|off)|turns? tail`],
  ["counter", `${verbs("counter ripost")}(?:[- ]?${verbs("attack strik blow")})?`],
  ["attack", `(?:go(?:es)?|went|going|back) on the attack|${verbs("attack")}`],
  [
    "dodge",
    `${verbs("dodg evad sidestep sidestepp side-step swerv elud")}|${verbs("avoid")} (?:it|${THE}${BLOW})|${verbs("duck")}(?! \\w+ head)|${MOVES} ${ASIDE}`,
  ],
  ["dodge", `(?:throws?|threw|flings?|flung) ${SELF} (?:${ASIDE}|flat)`],
  ["guard", `${verbs("block parry parri defend deflect")}`],
  ["heal", `${verbs("heal bandag")}|${verbs("patch")} (?:\\w+ )?up|${verbs("tend")} to|botany`],
  ["heal", "herbs?|cobwebs?|poultices?|marigold|goldenrod|horsetail|(?:dock|comfrey) (?:leaf|leaves|root)"],
  ["heal", `${verbs("lick dress treat clean tend bind")} (?:\\S+ ){1,2}(?:wounds?|cuts?|gash(?:es)?|scratches)`],
  [
    "strike",
    `${verbs("lung swip slash strik bit pounc rak slam slamm tackl charg swat swatt kick batter maul hit hitt ram ramm shov barrel headbutt cuff smack rip ripp gouge")}`,
  ],
  [
    "strike",
    `struck|${verbs("lash")} out|${verbs("claw snap snapp leap leapt spring sprang swing swung fly fli")} (?:at|for|onto)`,
  ],
  [
    "strike",
    `${verbs("sink sank dig digg")} (?:\\w+ )?(?:teeth|claws|fangs)|(?:goes|went|going) for|${verbs("aim")} (?:an?|for)`,
  ],
  ["strike", `${verbs("launch hurl throw threw fling flung")} ${SELF}|${verbs("retaliat")}|(?:fights?|fought) back`],
];

let everyPhrase: RegExp | undefined;

export interface Found {
  cue: Cue;
  from: number;
  to: number;
}

export function findCues(clause: string): Found[] {
  everyPhrase ??= new RegExp(`\\b(?:${PHRASES.map(([, phrase]) => `(${phrase})`).join("|")})\\b`, "gi");
  return [...clause.matchAll(everyPhrase)].flatMap((match) => {
    const cue = PHRASES[match.findIndex((group, index) => index > 0 && group !== undefined) - 1]?.[0];
    return cue === undefined ? [] : [{ cue, from: match.index, to: match.index + match[0].length }];
  });
}

/** Words that make a strike an answer to the other cat's blow, and so perhaps a counter. */
export const ANSWERING =
  /\b(?:back|own|meets?|met|meeting|return\w*|answer\w*|repl\w+|respon\w+|retaliat\w+|head-on|turn(?:s|ed|ing)?|instead|rather|ground|brac\w+|catch\w*|caught|against|momentum|first|same|kind|incoming|blow|intercept\w*|mid-\w+|before|as|when|while|trad\w+|match\w+)\b/i;

/** Talk between players rather than a cat's story. */
export const CHATTER =
  /\b(?:lo+l|lmao|omg|brb|afk|gg|btw|haha\w*|oof|oops|sorry|ok(?:ay)?|you|your|ur|u|dice|rolled|nice|ty)\b/i;

export const REROLL = /\bre-?roll|\broll(?:ing)? (?:that |it )?again/i;
export const NEW_FIGHT = /\brematch\b|\b(?:new|next|another|second) (?:fight|duel|spar|battle|match)\b/i;
export const PREDATOR =
  /\b(?:predator|fox|badger|wolf|bobcat|coyote|dog|hawk|eagle|owl|snake|adder|bear|cougar|lynx|raccoon|rat|weasel|stoat|boar)\b/i;
