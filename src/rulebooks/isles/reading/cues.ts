import type { Spell } from "../steps.ts";
import type { Deed } from "./declarations.ts";

/**
 * Phrases with commas between them. Each is a pattern that starts where a word does, and may end inside one.
 * `…` stands for the rest of a word and up to three more, `.` for a word's end, and capitals for the lists below.
 */
type Phrases = string;

const LISTS: Record<string, string> = {
  GEAR: "weapon|sword|blade|axe|spear|staff|mace|hammer|club|dagger|knife|shield|armou?r|breastplate|helm|hilt|haft",
  FURNITURE: "stool|chair|table|barrel|bench|crate",
  WHOSE: "his|her|their|my|\\w+['’]s",
};

/**
 * `named` phrases are the rules' own. `clear` ones can mean nothing else. `told` ones describe the deed,
 * but could dress up an ordinary blow. `hinted` ones are only a reason to ask.
 */
export type Cue = Partial<Record<"named" | "clear" | "told" | "hinted", Phrases>>;

export const DEED_CUES: Partial<Record<Deed, Cue>> = {
  stealth: {
    named: "stealth., back-?stab, sneak attack",
    clear: "(sneak|snuck|creep|crept|slink)\\w* (up on|behind|a?round), stealthily, (slip|steal|sneak)…behind",
    told: `sneak, snuck, stealth, creep, crept, slinks?., (from|into|through) the shadows, from behind, unseen,
      (dart|circle)…behind, in the back.`,
    hinted: `shadow, behind, silent, quiet, vanish, disappear, hid(e|ing|den), gloom, dark, unnoticed, unaware, unheard,
      blind ?(side|spot), ambush, melts?., fades?., sight, tiptoe, WHOSE back., soundless, surprise, nowhere, reappear, gone.,
      other way, looking., looks? away, distract, unsuspect, off[ -]guard`,
  },
  observe: {
    named: "observ, detection.",
    told: `stud(y|ies), watch, (look|search|scan|wait|prob)…for., siz(es|ing)…up., scrutini, analy[sz], weakness,
      weak (spot|point), examin`,
  },
  destroy: {
    named: "destruction., to disarm, disarms, disarming, sunder",
    clear: `to (shatter|break|snap|smash|destroy) (WHOSE|the) GEAR., (shatter|break|destroy)s (WHOSE|the) GEAR.,
      GEAR(\\W+\\w+){0,2}\\W+to (shatter|break|snap|destroy) it.`,
    told: `(shatter|break|snap|smash|splinter|crack|destroy|crush|wreck)…(?<!with )(WHOSE|the) (GEAR|bones?).,
      (knock|wrench|wrest|twist|rip)…GEAR…(hand|grip|grasp|away)`,
    hinted: `shatter, break, snap, splinter, destroy, disarm, grip., in two, \\w+['’]s GEAR,
      (at|on|onto|for|against|into) (the|WHOSE) GEAR, (out of|from) WHOSE (hand|grasp),
      (strik|hit|kick|knock|bash|hack|chop|target|attack|hammer)\\w* (the|WHOSE) GEAR`,
  },
  rearm: {
    named: "re-?arm",
    told: "(draw|pull|grab|snatch|retriev|recover|pick|scoop|unsheath|reach|div|scrambl|takes|gets)…GEAR",
    hinted: "spare, another, second GEAR",
  },
  dodge: {
    told: "dodg, duck, sidestep, evad, (roll|dive|leap|jump|twist)s? (aside|away|clear)",
    hinted: "avoid, weav, out of the way",
  },
  cast: {
    named: `cast…spell, cast\\w* (an? )?(damage|boost|weaken|hold|heal|fireball), magic dice,
      (uses?|using|rolls?) (WHOSE )?magic(?! ?\\w)`,
    clear: "casts?.(?!…(glance|look|eye|net|shadow|cloak|aside).), conjures, incant",
    told: `casting, spell, chant, conjur, invok, fireball,
      summons?.(?! (up |all )*(WHOSE|the last)), hex(es)?., enchants`,
    hinted: `magic, arcane, rune, sorcer, mystic, flame, fire., lightning, bolt, frost, ice., glow, mutter, whisper,
      sigil, gestur, heal(?!th), curse, enchant, freez`,
  },
  hamper: {
    named: "roguery, rougery, hamper",
    told: `trips.(?! (over|and|on).), to trip, caltrop, (sand|dirt|dust|mud|ale|grit) in…(eyes|face), dirty trick,
      fights? dirty, FURNITURE in…(path|way), (overturn|topple|upend)…FURNITURE`,
    hinted: `FURNITURE, rug., trick, sand., marbles, oil., tangle, obstacle, hinder, trip, underfoot, footing, rope,
      chandelier, lantern, curtain, tapestry, cheat, dirty, distract, (block|bar|in|into|across)…(path|way).`,
  },
  "death-strike": { named: "death[ -]?strike" },
  pass: {
    named: "(pass|skip|miss)\\w* (WHOSE|the|this|a) turn",
    told: `does nothing, hesitates, holds back, catch\\w* WHOSE breath, waives?…init,
      (lets?|gives?)…(the )?first (swing|strike|blow|shot|move)`,
  },
  flee: {
    named: "flee, fled",
    told: `runs? (away|off|out|for)., runs?\\W*$, bolts?( (out|away|off|for|from|through).|\\W*$),
      (?<!['’]s )(escap|retreat), takes? to WHOSE heels,
      (dash|race|dart|sprint|rush|dive)\\w* (out|away|off|for the (door|exit))`,
  },
  fight: { named: "stays? (and|to) fight", told: "fight, stands? WHOSE ground, draw…GEAR" },
  guards: { named: "guards., bodyguard" },
  forfeit: { told: "forfeits?., (yield|surrender|concede)s?\\W*$, gives? up\\W*$" },
};

/** An ordinary blow. Most special attacks are told with one of these too, so they decide nothing against those. */
export const PLAIN_BLOWS = `combat., attack, swing, swung, slash, stab, strik, hits?., hack, cuts?., chop, thrust, lung,
  punch, kick, bash, smack, smash, slam, jab, slic, cleav, claw, bites?., swip, whack, thunk, charg, headbutt, elbows.,
  knees., pummel, clubs., clobber, drives?., batter, lash, rams?., shoots?., tackl, fists?., uppercut, backhand,
  hammers., gash, (cracks?|raps?|brains?) (him|her|them)., knee., stomp, trampl, swats?., skewer, impal, goes for the (throat|head|neck)`;

export const SPELL_CUES: Record<Spell, Phrases> = {
  damage: `fireball, bolt, blast, lightning, missile, inferno, meteor, scorch, sear(s|ing)?., (?<!(the|WHOSE) )burns., hurl, combust,
    smite, shards?., lance., storm, damage, incinerat, zap,
    (fire|flames?|ice|acid) (from|rains?)., rains? (of |down )?(fire|flame|ice|acid), (fire|flame) ?(wave|strike|jet|breath)`,
  boost: `boost, enchant, empower, strengthen, imbu, sharpen, bless, haste, magical weapon,
    (burning|flaming|keen|holy) GEAR`,
  weaken: "weaken, drain…strength, enfeebl, saps?., sapping, wither, weakness, feeble, cripple",
  hold: `hold…(fast|still)., hold person, hold\\W*$, casts? (a )?hold, hold(ing)? spell,
    in place, (freez|froz)…solid, paraly, immobili, entangl, binds?.,
    binding, roots., stuns?., petrif, shackl, cannot move`,
  heal: "heal(?!th), mend, cures?., regenerat, knit, restor, clos…wounds?.",
};

const patterns = new Map<Phrases, RegExp>();

function compile(phrases: Phrases): RegExp {
  const source = phrases
    .replace(/,\s+/g, "|")
    .replace(/[A-Z]{4,}/g, (list) => `(${LISTS[list]})`)
    .replaceAll(".", "\\b")
    .replaceAll("…", "\\w*( [\\w'’]+){0,3} ");
  return new RegExp(`\\b(${source})`, "i");
}

export function hasCue(phrases: Phrases | undefined, text: string): boolean {
  if (phrases === undefined) return false;
  const pattern = patterns.get(phrases) ?? compile(phrases);
  patterns.set(phrases, pattern);
  return pattern.test(text);
}
