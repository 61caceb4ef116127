import { isAboutOthers } from "./cues.ts";
import { readLabel } from "./deeds.ts";
import { type Named, type Naming, namingsIn } from "./names.ts";
import { saysOnly } from "./sense.ts";
import type { Turn } from "./turns.ts";
import type { Cue } from "./vocabulary.ts";

const CUES_OF: Record<"attack" | "heal", Cue[]> = { attack: ["attack", "strike"], heal: ["heal"] };

const ONESELF = /\b(?:(?:her|him|them|it|my)?sel(?:f|ves)|own)\b/i;
/** A cat that is only passed on the way: "lunges past Bex". */
const PASSED =
  /\b(?:past|from|over|around|round|behind|beside|by|with|like|than|of|near|under|off|ignoring|leaving|not|protect\w*|defend\w*|help\w*|sav\w+|aveng\w+|shield\w*|reach|who\w*|that) $/i;
/** Something of a cat's that is not the cat: "Bex's blow", "Bex's friend". */
const NOT_THE_CAT =
  /^['’]s? (?:\w+ )?(?:blow|attack\w*|strike|swipe|bite|claws|counter|friend|ally|clanmate|companion|partner|mate|sister|brother|mentor|apprentice|leader|deputy|\w+er|foe|enemy|opponent|rival|aid|defen[cs]e|rescue)\b/i;

/** Whom a turn's words aim its attack or its healing at. More than one is a doubt; none is silence. */
export function namedIn<Who extends Named>(turn: Turn, deed: "attack" | "heal", self: Who, all: readonly Who[]): Who[] {
  const labels = [turn.lead, ...turn.follow].map((thrown) => readLabel(thrown?.label)?.rest ?? thrown?.label);
  const declared = [...labels, ...turn.texts.map(({ declared }) => declared?.rest)].flatMap((rest) => {
    if (rest === undefined) return [];
    return deed === "heal" && ONESELF.test(rest) ? [self] : namingsIn(rest, all, true).flatMap(({ who }) => who);
  });
  const found = declared.length > 0 ? declared : namedInStory(turn, deed, self, all);
  return [...new Set(found)].filter((each) => deed === "heal" || each !== self);
}

function namedInStory<Who extends Named>(turn: Turn, deed: "attack" | "heal", self: Who, all: readonly Who[]): Who[] {
  const others = all.filter((each) => each !== self);
  return turn.texts
    .flatMap(({ clauses }) => clauses)
    .filter((clause) => !isAboutOthers(clause, self, others))
    .flatMap(({ text, mentions }) => {
      const verb = mentions.find(({ cue, hedged }) => !hedged && CUES_OF[deed].includes(cue));
      if (verb === undefined) return [];
      const isObject = ({ from, to }: Naming<Who>): boolean =>
        from > (deed === "heal" ? 0 : verb.from) &&
        !PASSED.test(text.slice(0, from)) &&
        !NOT_THE_CAT.test(text.slice(to));
      const named = namingsIn(text, others)
        .filter(isObject)
        .flatMap(({ who }) => who);
      return deed === "heal" && ONESELF.test(text) ? [self, ...named] : named;
    });
}

/** The cats that these turns plainly attack. */
export function attackedIn<Who extends Named>(turns: readonly Turn[], self: Who, all: readonly Who[]): Who[] {
  return turns
    .filter(({ lead, sense }) => lead !== undefined && saysOnly(sense, "attack", "counter"))
    .map((turn) => namedIn(turn, "attack", self, all))
    .flatMap((named) => (named.length === 1 ? named : []));
}
