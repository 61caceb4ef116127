/**
 * What a phrase in a story points to. A `strike` is an attack unless it answers a blow, when it may be a counter;
 * a `guard` is a dodge or a counter; `fall` and `flee` hint that a cat is out.
 */
export type Cue =
  "attack" | "strike" | "counter" | "dodge" | "guard" | "heal" | "death-save" | "take" | "fall" | "forfeit" | "flee";

/** Verb stems, with the endings that English gives them. */
const verbs = (stems: string): string => `(?:${stems.replaceAll(" ", "|")})(?:e|e?s|e?d|ing)?`;

const MOVES = verbs(
  "veer leap leapt jump spring sprang roll twist dart skip skipp scrambl slip slipp danc lurch div spin spun step stepp hop hopp skitter jerk weav get got lung bound scurri scurry flinch pull shi shy wriggl squirm bolt",
);
const ASIDE = "(?:aside|away|clear|free|sideways|backwards?|to (?:the|one) side|out of (?:the way|reach|range|harm))";
const SELF = "(?:her|him|them|it|my)sel(?:f|ves)";
const BLOW = "(?:hit|blow|damage|strike|swipe|bite|attack|counter|claws|brunt)";
/** Nothing follows but the fight itself, its winner or an adverb: a cat also yields a step, and gives up the chase. */
const OUTRIGHT =
  "(?=$| the (?:fight|match|duel|battle|spar)| to (?!the |an? |his |her |its )| \\w+ly$| at last| defeat)";
const GIVES_UP = `(?:${verbs("yield surrender forfeit conced")}|(?:gives?|gave) up)`;
/** Verbs that a cat uses on nothing but another cat. */
const FIGHTING = `${verbs("lung slash strik pounc tackl charg maul headbutt retaliat swip")}|struck|${verbs("lash")} (?:out|back)|(?:fights?|fought) back|(?:go(?:es)?|went|going) for (?:the|his|her|their) (?:throat|belly|neck|eyes|face|legs?|kill)`;
const THE = "(?:the|that|this|his|her|their|its|\\S+['’]s) (?:\\w+ )?";

/** Ways to meet a blow with force. */
const MEETING = `(?:meets?|met|meeting|catch(?:es|ing)?|caught|${verbs("answer return")}) ${THE}(?:${BLOW}|charge|lunge|paw)|with an attack|an attack of \\w+ own|(?:pays?|paid|paying) (?:\\w+ )?back|(?:gives?|gave|giving) as good as|${verbs("turn")} ${THE}\\w+ (?:back )?(?:against|on)|${verbs("attack bit hit hitt claw kick")} (?:(?:right|straight) )?back`;

/** Where two match at one place, the earlier in this list has it. */
const PHRASES: [Cue, string][] = [
  ["death-save", "death[- ]?sav\\w+|saving throws?"],
  ["fall", "pass(?:es|ed|ing)? out|black(?:s|ed)? out|(?:goes|went|going) (?:limp|down)|knocked out|unconscious"],
  ["fall", `${verbs("collaps crumpl faint")}|out cold|out of the fight|(?:legs|paws) (?:give|gave) (?:out|way)`],
  ["fall", `${verbs("fall fell slump sink sank drop dropp")} (?:to the (?:ground|earth|dirt|floor)|senseless|still)`],
  ["fall", "(?:world|everything|vision) (?:goes|went|fades?|faded|turns|turned) (?:to )?(?:dark|black)"],
  [
    "fall",
    `(?:does|did)(?: not|n['’]t) (?:rise|get (?:back )?up)|(?:lies|lay) still|(?<=\\b(?:s?he|they|and|finally) )(?:falls?|fell)$|${verbs("keel")} over`,
  ],
  ["take", `(?:${verbs("tak accept absorb endur")}|took) (?:${THE}${BLOW}|it|\\d+(?: damage)?)|pass(?:es)?(?! \\w)`],
  ["take", `lets? ${THE}${BLOW} (?:land|hit|connect)|pass(?:es)? (?:the|his|her|their|this) turn|does nothing`],
  ["take", "(?:is|was|gets?|got) (?:hit|struck|bitten|slashed|raked|clawed)"],
  ["forfeit", `${GIVES_UP}${OUTRIGHT}`],
  ["flee", `${GIVES_UP}(?! (?:no|nothing|ground|an inch|a step|on|\\w+ing)\\b)`],
  ["flee", `flees?|fled|fleeing|${verbs("retreat")}|(?:runs?|ran) (?:away|off)|turns? tail`],
  ["counter", `${verbs("counter ripost")}(?:[- ]?${verbs("attack strik blow")})?`],
  ["counter", `${verbs("defend")} (?:with|using) str(?:ength)?`],
  ["strike", MEETING],
  ["attack", `(?:go(?:es)?|went|going|back) on the attack|${verbs("attack")}|${verbs("roll")} (?:str )?to hit`],
  ["dodge", `(?:^|(?:with|using|${verbs("roll")}) )dex(?:terity)?(?!:? ?(?:lvl|level|[-+\\d]))`],
  [
    "dodge",
    `${verbs("slip slipp slid roll")} (?:under|beneath)|${verbs("flatten")} ${SELF}|${verbs("backpedal backpedall")}|${MOVES} (?:straight up|behind an?)`,
  ],
  [
    "dodge",
    `${verbs("jerk pull yank snatch")} (?:his|her|their) \\w+ (?:back|${ASIDE})|${verbs("jump leap leapt skip skipp hop hopp dart danc")} back(?! (?:at|in|on|into|onto|up|to|toward)\\b)`,
  ],
  [
    "dodge",
    `${verbs("dodg evad sidestep sidestepp side-step swerv elud")}|${verbs("avoid")} (?:it|${THE}${BLOW})|${verbs("duck")}(?! \\w+ head)|${MOVES} ${ASIDE}`,
  ],
  ["dodge", `(?:throws?|threw|flings?|flung) ${SELF} (?:${ASIDE}|flat)`],
  ["guard", `${verbs("block parry parri defend deflect")}`],
  [
    "heal",
    `${verbs("heal bandag")}|${verbs("patch")} (?:\\w+ )?up|${verbs("tend")} to|${verbs("staunch")}|sees? to (?:\\S+ )(?:wounds?|injur\\w+)|botany`,
  ],
  ["heal", "herbs?|cobwebs?|poultices?|marigold|goldenrod|horsetail|(?:dock|comfrey) (?:leaf|leaves|root)"],
  [
    "heal",
    `${verbs("lick dress treat clean tend bind")} (?:\\S+ ){1,3}(?:wounds?|injur(?:y|ies)|cuts?|gash(?:es)?|scratches)`,
  ],
  [
    "strike",
    `${FIGHTING}|${verbs("bit rak slam slamm swat swatt kick batter hit hitt ram ramm shov barrel barrell cuff smack rip ripp goug nip nipp rush bowl butt crash smash jab jabb clout whack slic hammer clawed tear tore driv drove")}`,
  ],
  [
    "strike",
    `${verbs("claw snap snapp leap leapt spring sprang swing swung fly fli flew div dove")} (?:at|for|onto)|(?:brings?|brought) (?:\\w+ ){1,3}down`,
  ],
  [
    "strike",
    `${verbs("sink sank dig digg")} (?:\\w+ )?(?:teeth|claws|fangs)|(?:goes|went|going) (?:for|after)|${verbs("aim")} (?:an?|for)`,
  ],
  ["strike", `${verbs("launch hurl throw threw fling flung")} ${SELF}`],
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

let fightingPhrase: RegExp | undefined;

/** Whether a strike's phrase needs no target to be one, unlike "bites" or "kicks". */
export function isFightingWord(phrase: string): boolean {
  fightingPhrase ??= new RegExp(`^(?:${FIGHTING}|${MEETING})$`, "i");
  return fightingPhrase.test(phrase);
}

/** Words that make a strike an answer to the other cat's blow, and so perhaps a counter. */
export const ANSWERING =
  /\b(?:back|own|meets?|met|meeting|return\w*|answer\w*|repl\w+|respon\w+|retaliat\w+|head-on|turn(?:s|ed|ing)?|instead|rather|ground|brac\w+|catch\w*|caught|against|momentum|first|same|kind|incoming|blow|intercept\w*|mid-\w+|before|as|when|while|trad\w+|match\w+|stop\w*|wait\w*|com(?:es?|ing)|came|pa(?:ys?|id)|block\w*|parr\w+|revers\w+|with it|away|aside|the (?:paw|swing|swipe|strike|attack|bite|charge|lunge))\b/i;

/** Words that make "charges" or "rushes" a way out, and so perhaps a dodge. */
export const ESCAPING =
  /\b(?:escap\w+|away|aside|sideways|free|to safety|off to|bolt\w*|scrambl\w+|\w+self from|(?:get|out) (?:out|from|of))\b/i;

/** Talk between players rather than a cat's story. */
export const CHATTER =
  /\b(?:lo+l|lmao|omg|brb|afk|gg|btw|haha\w*|oof|oops|sorry|ok(?:ay)?|you|your|ur|u|dice|(?:I|just) rolled|rolled (?:an? )?(?:nat|\d+)|nice|ty)\b/i;

export const REROLL = /\bre-?roll|\broll(?:ing)? (?:that |it )?again/i;
export const NEW_FIGHT = /\brematch\b|\b(?:new|next|another|second) (?:fight|duel|spar|battle|match)\b/i;
/** Not in a likeness ("like an adder") or a cat's insult ("fox-heart"). */
export const PREDATOR =
  /(?<!\b(?:like|as) an? )\b(?:predator|fox|badger|wolf|bobcat|coyote|dog|hawk|eagle|owl|snake|adder|bear|cougar|lynx|raccoon|rat|weasel|stoat|boar)\b(?![- ](?:heart|dung|breath|length|brain))/i;
