import { ITEM_TERMS } from "./declared.ts";
import { anyOf } from "./text.ts";

/** The opponent as a verb's object. "Her" is one only when nothing that she owns follows. */
const FOE = `xfoe|him|them|you|her(?= ?$| ?\\(| (?:in|with|on|across|to|for|from|over|right|between|as|hard|again|twice|square\\w*)\\b)|(?:his|her|their|my|the) (?:opponent|foe|enemy|rival)`;
const BODY =
  "head|face|jaw|chin|neck|throat|chest|ribs|gut|stomach|side|flank|back|shoulders?|arms?|legs?|knees?|shins?|thighs?";
const WEAPON =
  "\\w*swords?|blades?|\\w*axe|fists?|\\w*hammer|katana|scythe|spear|staff|claws|daggers?|mace|club|kni(?:fe|ves)|rapier|sab(?:re|er)|lance|halberd|flail|whip|chain|arrows?|knee|elbow|boot|heel|steel";
/** Blows that are both verbs and nouns: "kicks", "a kick". */
const BLOW =
  `slash(?:es|ed|ing)?, stab(?:s|bed|bing)?, punch(?:es|ed|ing)?, kick(?:s|ed|ing)?, strik(?:es?|ing), struck,
  swing(?:s|ing)?, swung, thrust(?:s|ing)?, lung(?:es?|ed|ing), hit(?:s|ting)?, slic(?:es?|ed|ing), hack(?:s|ed|ing)?,
  smash(?:es|ed|ing)?, bash(?:es|ed|ing)?, jab(?:s|bed|bing)?, cut(?:s|ting)?, slam(?:s|med|ming)?, lash(?:es|ed|ing) out,
  swip(?:es?|ed|ing), headbutt(?:s|ed|ing)?, tackl(?:es?|ed|ing), smack(?:s|ed|ing)?, chop(?:s|ped|ping)?,
  cleav(?:es?|ed|ing), pummel\\w*, batter(?:s|ed|ing)?, claw(?:s|ed|ing)?, bit(?:es?|ing), elbow(?:s|ed|ing)?, uppercuts?,
  whack(?:s|ed|ing)?, ram(?:s|med|ming)?, rak(?:es?|ed|ing), impal(?:es?|ed|ing), assault(?:s|ed|ing)?`.replace(
    /,\s+/g,
    "|",
  );
/** Verbs that make an attack of a blow or a weapon: "lands a kick", "drives a knee into Bex". */
const DEALS =
  "land|throw|threw|deliver|aim|send|sent|deal|driv|drove|bring|brought|unleash|launch|fir|loos|shoot|shot|hurl|whip|sink|bur|plung|sweep|swept";
const WARD =
  "block(?:s|ed|ing)?|parr(?:y|ies|ied|ying)|dodg(?:es?|ed|ing)|guard(?:s|ed|ing)?|brac(?:es?|ed|ing)|evad(?:es?|ed|ing)|deflect(?:s|ed|ing)?|protect(?:s|ed|ing)?";
const RAISES =
  "rais|lift|put|bring|brought|throw|threw|hold|held|keep|kept|read|tighten|set|erect|conjur|summon|form|creat|build|heft|behind|into";
const ELEMENT = `fire(?:balls?|bolts?|storm)?, flam\\w+, lightning, thunder\\w*, ice, icy, frost\\w*, bolts?, blast\\w*, beams?, hex,
  curse, inferno, meteors?, missiles?, scorch\\w*, freez\\w+, shock\\w*, zaps?`;
/** The end of a clause, perhaps after an adverb. */
const CLOSE = "(?: \\w+ly| hard| again| twice| once more| low| high| up)? {0,3}$";
/** So many words at most, each with the space before it. */
const within = (words: number): string => `(?: [\\w'-]+){0,${words}}?`;

function makeWords() {
  return {
    items: ITEM_TERMS.map(([pattern, kind]) => ({ pattern: anyOf(pattern), kind })),
    item: anyOf("items?, potions?, elixirs?, ethers?, vials?, flasks?, tonics?, herbs?, bandages?, salves?"),
    swallowed: anyOf("drinks?, drank, drinking, quaffs?, gulps?, swallows?, eats?, chugs?, downs, swigs?, sips?"),
    thrown: anyOf("bombs?, grenades?, shurikens?, darts?, throwing \\w+, scrolls?, pouch, satchel, belt, pocket, bag"),
    health: anyOf("hp, health, life, heal\\w*, wounds"),
    mana: anyOf("mp, mana, ethers?"),

    spell: anyOf("spells?"),
    attackSpell: anyOf("(?:attack|offensive|damage) (?:spell|magic)"),
    healingSpell: anyOf("(?:heal|healing|cure|recovery) (?:spell|magic)"),
    magic: anyOf(
      `magic\\w*, casts?, casting, chant\\w*, conjur\\w+, summon\\w*, incantation, energy, arcane, ${ELEMENT}`,
    ),
    element: anyOf(ELEMENT),
    healing:
      anyOf(`heal(?:s|ed|ing)?, cur(?:es?|ed|ing|a), mend\\w*, restor\\w+, recover\\w*, regenerat\\w+, wounds, gash(?:es)?,
      patch\\w*, undo\\w*, repair\\w*, knit\\w*, sooth\\w+`),
    heals: anyOf(`heal(?:s|ed|ing)?(?: \\w+self| (?:his|her|their|my) wounds| spell| for.*|${CLOSE})`),
    ownBody: anyOf("(?:him|her|my|them)sel(?:f|ves), own, burns(?! \\d), cuts, bruises, injur\\w+, bleeding"),
    harmful: anyOf(`attack\\w*, atk, offensive, fireballs?, (?:at|on|against|into|towards?) (?:${FOE}), xfoe`),

    attack: anyOf("attack(?:s|ed|ing)?, counter-?attack(?:s|ed|ing)?, on the offensive"),
    blow: anyOf(`${BLOW}, atk, blows?, charg\\w+, shoots?, throws?, hurls?, flurry`),
    // "Strikes a pose" and "hits the ground" are no attacks: a blow needs a target or a weapon, or to stand alone.
    aimedBlow: anyOf(`(?:${BLOW})${CLOSE},
      (?:${BLOW})(?: (?:out|down|hard|low|high|\\w+ly))? (?:${FOE})(?! (?:off|an?)\\b),
      (?:${BLOW}|blows?)${within(4)} (?:at|into|on|across|towards?|to|for) (?:${FOE}|(?:his|her|their|your) (?:${BODY})),
      (?:${BLOW})(?: out)?(?: with)? (?:his|her|their|my|an?|the|both)${within(1)} (?:${WEAPON}),
      (?:${DEALS})\\w{0,3} (?:an?|another|\\d)${within(2)} (?:${BLOW}|blows?|hook|haymaker)(?! of \\w+(?<!s)\\b),
      (?:${DEALS})\\w{0,3}${within(3)} (?:${WEAPON})${within(2)} (?:at|into|on|onto|across|through|towards?) (?:${FOE}),
      (?:flurry|barrage|series|hail) of${within(1)} (?:${BLOW}|blows)`),

    defence: anyOf("defend(?:s|ed|ing)?, defen[cs]es?, defensive(?:ly)?"),
    ward: anyOf(`${WARD}, shield\\w*, buckler, ducks?, ducking, sidestep\\w*, cover, barrier, wards?, protective,
      shelter\\w*, out of (?:reach|range|the way), (?:cover|curl)\\w* up, steel\\w* \\w+self`),
    // "Blocks the blow" may only be the story of the last turn, so a ward with an object merely hints.
    firmWard: anyOf(`(?:${WARD}|shields?)(?: \\w+self)?(?:${CLOSE}| (?:for|against|with|behind|stance|position)),
      (?:${WARD}) xcoming, (?:tak|took|div|duck)\\w* (?:for |behind )?cover,
      (?:${RAISES})\\w{0,4}(?: up)? (?:his|her|their|my|an?)${within(2)} (?:shield|guard|buckler|barrier|ward|parry|block)`),
    lowered: anyOf(
      `lower\\w*, drop\\w* (?:his|her|their|my), lets? (?:his|her|their|my|down), break\\w*, broken?, shatter\\w*, fad\\w+, crumbl\\w+`,
    ),

    /** Something is done to the opponent, though we cannot say what. */
    atTheFoe: anyOf(`(?<!(?:from|of|around|and) )(?<=\\w )xfoe`),
    /** What fighters do beside their actions, and what goes on around them. */
    idle: anyOf(`grin\\w*, smil\\w+, smirk\\w*, laugh\\w*, chuckl\\w+, sneer\\w*, snarl\\w*, growl\\w*, roar\\w*, shout\\w*,
      yell\\w*, says?, said, mutter\\w*, taunt\\w*, sigh\\w*, spits?, spat, winc\\w+, grunt\\w*, groan\\w*, cough\\w*, pant(?:s|ing),
      breath\\w*, nods?, shrug\\w*, wink\\w*, bows, glar\\w+, star(?:es?|ed|ing), look\\w*, eyes, frown\\w*, scowl\\w*, grit\\w*,
      wip(?:es?|ed|ing), stagger\\w*, stumbl\\w+, reel\\w*, shak(?:es?|ing), shook, circl(?:es|ed|ing), hurts?, st[iu]ngs?,
      pause[sd]?, moment, crowd, audience, dust, sweat, blood, silence`),
  };
}

let built: ReturnType<typeof makeWords> | undefined;

/** The words that stories tell of actions in. The teller is "Xself", the opponent "Xfoe", and a blow still to come "Xcoming". */
export function words(): ReturnType<typeof makeWords> {
  built ??= makeWords();
  return built;
}
