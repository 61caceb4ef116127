import { HOUR } from "../../../src/basics/calendar.ts";
import { judge } from "../../../src/referee/judge.ts";
import { pride } from "../../../src/rulebooks/pride/index.ts";
import { playAtRandom } from "../../support/random-play.ts";

export const OPEN_TYPES = ["dominance", "theft", "claim", "freedom"];
/** Past the 12th, so that no date can be read day first. */
export const START = Date.UTC(2025, 2, 13, 9);

const STORY = "Dust rose round her paws as she circled and tried for a gap in his guard while luck and the wind turned";
const NAMES = ["Asha", "Boro", "Old Thorn", "Zoë", "Kito'Ra", "Marisol", "Dace", "Harrowgate"];
const ROMAN = ["0", "I", "II", "III", "IV", "V", "VI", "VII"];
const WORDS = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN"];
const ORDINALS = ["", "First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh"];
const TITLES = {
  spar: ["Practice Spar", "Spar"],
  dominance: ["Dominance", "Dominance Match"],
  rank: ["Rank Challenge", "Rank"],
  theft: ["Theft", "Theft of Kovu"],
  claim: ["Claiming", "Claim"],
  imprisonment: ["Imprisonment", "Prisoner Challenge"],
  freedom: ["Freedom", "Freedom Challenge"],
  "minor-maim": ["Minor Maim", "Maim (minor)"],
  "major-maim": ["Major Maim", "Major Maim (left eye)"],
  "pride-challenge": ["Pride Challenge", "Pride Challenge"],
  "death-match": ["Death Match", "Deathmatch"],
};

export function story(words = 110) {
  const all = STORY.split(" ");
  return `${Array.from({ length: words }, (_, n) => all[n % all.length]).join(" ")}.`;
}

export function randomLion(name, { pick, between, oneIn }) {
  const size = pick(["colossal", "large", "medium", "small", "extra-small"]);
  return { name, ageMonths: between(5, 190), size, wounded: oneIn(5), perks: oneIn(4) ? ["sleuth-3"] : [] };
}

const tagged = (names) => names.map((name) => `@${name}`).join(" & ");

/** The footer as the rules print it, and then as players do. */
const FOOTERS = [
  ({ a, b, title, n, of }) => `${tagged(a)} vs. ${tagged(b)}\n${title}\nRound ${n} / ${of}`,
  ({ a, b, title, n, of }) => `${a.join(" & ")} vs ${b.join(" & ")}\nfor ${title}\nRound ${ROMAN[n]} of ${ROMAN[of]}`,
  ({ a, b, title, n }) => `${a.join(" and ")} VS ${b.join(" and ")} for ${title}\nROUND ${WORDS[n]}`.toUpperCase(),
  ({ a, b, title, n, of }) => `✦ ${a.join(", ")} v. ${b.join(", ")} ✦ ${title} ✦ Round ${n}/${of} ✦`,
  ({ a, b, title, n, of }) =>
    `~~~~~~\n${tagged(b)} versus ${tagged(a)}\nRound: ${n} of ${of}\nChallenge Type: ${title}`,
  ({ a, b, title, n, of }) => `${tagged(a)} vs ${tagged(b)} | ${title} | R${n}/${of}`,
  ({ a, b, title, n }) => `— ${a.join(" + ")} vs. ${b.join(" + ")} —\n${title.toLowerCase()}\n${ORDINALS[n]} round`,
  ({ a, b, title, n, of }) => `${title}: ${tagged(a)} vs. ${tagged(b)}\nRound #${n} out of ${of}`,
  ({ a, b, title, n, of }) => `${tagged(a)} vs. ${tagged(b)} - ${title} - Round ${n} (of ${of})`,
  ({ a, b, title, n, of }) => `${tagged(a)} vs. ${tagged(b)}\n${title}\nby the old baobab\n${n}/${of}`,
];

const LABELS = [
  { hits: "Hits", dodges: "Dodges", luck: "Luck", escape: "Escape Attempt" },
  { hits: "Hit", dodges: "Dodge", luck: "Luck", escape: "Escape" },
  { hits: "HITS", dodges: "DODGES", luck: "LUCK", escape: "ESCAPE" },
  { hits: "Hit roll", dodges: "Dodge roll", luck: "Luck roll", escape: "Escape roll" },
];

const DECLARED_FORFEIT = ["OOC: I forfeit."];

/** Ways to give up that a player might write, plain and not. */
const FORFEITS = [
  "OOC: NAME forfeits the fight.",
  "((NAME stands down))",
  "Forfeit",
  "OOC: I'm forfeiting, sorry!",
  "NAME is standing down.",
  "OOC: going to have to forfeit this one, exams.",
  "She lowered her head and yielded to him at last.",
  '"Enough," NAME panted. "I give up."',
  "He rolled onto his back in submission.",
  "There was nothing left to do but surrender.",
  '"You win," she spat, and turned away.',
  "NAME bared his throat and lay still.",
  "She could not go on, and so she conceded the day.",
  "He would not yield, he had always said; now he did.",
  "The fight had gone out of her. She walked off into the grass.",
  "OOC: let's call it here, you can have the win.",
  "OOC: NAME is backing out!",
  "With a groan he threw in the towel.",
  "She tucked her tail and let the other have the ground.",
  "It was over, and NAME knew it.",
];

/** Things said in a post whose lion fights on. */
const RED_HERRINGS = [
  "She would never yield.",
  '"Surrender!" he roared.',
  '"Do you forfeit?"',
  "He thought of escape, and stayed.",
  "It was lion vs lion.",
  "Round two, she thought.",
  '"Take your time," she sneered.',
  "OOC: not forfeiting, just slow this week.",
  "He wanted her to stand down.",
  "Luck was all he had.",
  "This was no death match.",
  "If Boro wins, the pride falls.",
  "She gave up ground to gain it back.",
  "Dominance was all that he had ever wanted from any of them.",
];

/** A legal fight with its verdict, and its posts. `loose` varies the footers and the prose. */
export function randomFight(
  chance,
  seed,
  { loose = false, type = chance.pick(Object.keys(TITLES)), quiet = false } = {},
) {
  const size = !quiet && OPEN_TYPES.includes(type) && chance.oneIn(2) ? chance.between(3, 5) : 2;
  const from = chance.between(0, NAMES.length - 1);
  const sheets = Array.from({ length: size }, (_, n) => randomLion(NAMES[(from + n) % NAMES.length], chance));
  const script = { type, fighters: sheets.map((sheet, n) => ({ ...sheet, side: `side ${n % 2}` })) };
  const allow = (offer, { entries }) =>
    offer.do === "post" || (!quiet && entries.length >= size && ["escape", "forfeit"].includes(offer.do));
  const { fight } = playAtRandom(pride, script, seed, { allow, rarely: 7 });
  const [a, b] = [0, 1].map((side) => sheets.filter((_, n) => n % 2 === side).map(({ name }) => name));
  const habits = new Map(
    sheets.map(({ name }) => [
      name,
      loose
        ? [chance.pick(FOOTERS), chance.pick(LABELS), chance.pick(TITLES[type])]
        : [FOOTERS[0], LABELS[0], TITLES[type][0]],
    ]),
  );
  let at = START;
  const said = fight.entries.map(({ action, rolls, events }) => {
    const [footer, labels, title] = habits.get(action.by);
    const foot = footer({ a, b, title, n: events[0].round, of: fight.state.rounds });
    at += chance.pick([2, 9, 30, 72]) * HOUR;
    const prose = story(chance.pick([100, 104, 130]));
    if (action.do === "forfeit") {
      const words = chance.pick(loose ? FORFEITS : DECLARED_FORFEIT).replace("NAME", action.by);
      return { author: action.by, at, parts: [prose, words, foot], forfeits: true };
    }
    const dice = rolls
      .filter(({ faces }) => action.do === "post" || faces.length > 0)
      .map((roll) => ({ ...roll, label: labels[roll.label] }));
    return { author: action.by, at, parts: [...(loose ? [chance.pick(RED_HERRINGS)] : []), prose, foot, ...dice] };
  });
  return { sheets, said, verdict: judge(fight) };
}
