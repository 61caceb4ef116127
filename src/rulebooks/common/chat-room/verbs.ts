/** The verbs that tell a victim from someone who is named in passing. */

const STRIKING = `attack hit strike struck smack swat kick punch slash stab swing swung lunge bite claw slam ram bash
  smash whack slap cut slice hack chop thrust jab tackle charge rush pounce leap shoot fire blast zap throw hurl fling
  toss lob elbow knee headbutt butt club clobber pummel pound beat thump wallop sock deck belt crack drive bury plunge
  sink impale skewer gore maul rake swipe lash whip trip sweep stomp crush choke strangle grab shove knock aim target
  launch unleash land cleave batter bludgeon bonk bop clock clout cuff backhand uppercut dropkick bodyslam suplex
  scratch spear pierce hammer nail poke burn scorch fry flatten assault smite thwack gouge rip tear`;

const PASSING = `dodge duck parry block deflect sidestep evade avoid ignore spare feint fake pretend wink nod smile grin
  smirk laugh wave bow salute thank watch glance look glare stare eye shrug recover reel stagger stumble flinch wince
  cheer help shield protect defend cover guard avenge pat hug kiss apologize apologise taunt mock sneer snarl growl hiss
  shout yell call whisper tell warn forget leave pass circle escape flee remember borrow steal snatch`;

export type Verb = "striking" | "passing";

let verbs: Map<string, Verb> | undefined;

function formsOf(verb: string): string[] {
  const stem = verb.replace(/e$/, "");
  const doubled = verb + verb.slice(-1);
  const endings = [`${verb}s`, `${verb}es`, `${stem}ed`, `${stem}ing`, `${doubled}ed`, `${doubled}ing`];
  return [verb, ...endings, verb.replace(/y$/, "ies"), verb.replace(/y$/, "ied")];
}

export function verbOf(word: string): Verb | undefined {
  const entries = (list: string, kind: Verb): [string, Verb][] =>
    list.split(/\s+/).flatMap((verb) => formsOf(verb).map((form): [string, Verb] => [form, kind]));
  verbs ??= new Map([...entries(STRIKING, "striking"), ...entries(PASSING, "passing")]);
  return verbs.get(word);
}
