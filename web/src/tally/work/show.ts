import { makePlace } from "../../../../src/basics/refusal.ts";
import { counted, listOf } from "../../../../src/basics/wording.ts";
import type { Options, Shelf } from "../../../../src/referee/rulebook.ts";
import type { Fields } from "../../../../src/referee/schema.ts";
import { findRulebook } from "../../../../src/referee/setup.ts";
import type { Ruling, Verdict } from "../../../../src/referee/verdict.ts";
import { makeStandingsCsv } from "../../../../src/reports/csv.ts";
import { headlineOf, officialRows, pagesOf } from "../../../../src/reports/pages.ts";
import { makeBBCode, makeMarkdown } from "../../../../src/reports/posts.ts";
import { keysOf } from "../../../../src/reports/reference.ts";
import type { Tally } from "../../../../src/tally/tally.ts";
import { isMarkup, linesAsRead, type Sheaf, sourceLines } from "./lines.ts";
import { scoresOf } from "./scores.ts";
import type { Listed, Posts, Ruled, ShownFight } from "./tallied.ts";

const MOST_FIGHTS_IN_A_POST = 50;

function postsOf(ruling: Ruling, timezone: string | undefined): Posts {
  const pages = pagesOf(ruling, timezone).map((page) => ({
    ...page,
    // How to answer at a terminal means nothing to a forum's readers.
    sections: page.sections.map((section) =>
      section.tone === "open"
        ? { ...section, rows: section.rows.map(({ lead, lines }) => ({ lead, lines })) }
        : section,
    ),
  }));
  return { bbcode: makeBBCode(pages), markdown: makeMarkdown(pages) };
}

function listed(verdict: Verdict): Listed {
  const { fighters, title, findings, start, status } = verdict;
  const about = [listOf(fighters.map(({ name }) => name)), title, start && makePlace(start)];
  if (findings.length > 0) about.push(counted(findings.length, "finding"));
  const tone = status === "finished" ? (findings.length > 0 ? "bad" : "good") : "open";
  return { headline: headlineOf(verdict), about: about.filter(Boolean).join(" · "), tone };
}

export function showAll(tally: Tally, timezone: string | undefined): Omit<Ruled, "shown"> {
  return {
    format: tally.format ?? "",
    fights: tally.fights.map(listed),
    thread: tally.thread?.message,
    notes: tally.notes ?? [],
    whole: tally.fights.length <= MOST_FIGHTS_IN_A_POST ? postsOf(tally, timezone) : undefined,
    csv: makeStandingsCsv(tally),
  };
}

/** A sheet holds for the whole transcript, so it leaves out a later fight's fatigue, and any one fight's sides. */
function firstSheet({ behind }: Tally, rulebook: string, name: string): Fields {
  for (const { fight } of behind) {
    const sheet = fight?.rulebook.id === rulebook && fight.setup.fighters.find((each) => each.name === name);
    if (sheet) return Object.fromEntries(Object.entries(sheet).filter(([key]) => key !== "side"));
  }
  return { name };
}

interface Surroundings {
  sheaves: readonly Sheaf[];
  shelf: Shelf;
  options: Options;
  timezone: string | undefined;
}

export function showFight(tally: Tally, wanted: number, around: Surroundings): ShownFight {
  const { sheaves, shelf, options, timezone } = around;
  const index = wanted < tally.fights.length ? wanted : 0;
  const verdict = tally.fights[index] as Verdict;
  const { fight, posts } = tally.behind[index] as Tally["behind"][number];
  const { id, source, name, terms, sheet, options: house } = findRulebook(shelf, verdict.rulebook);
  const asRead = sheaves.some((sheaf) => isMarkup(tally.format ?? "", sheaf));
  return {
    index,
    verdict,
    headline: headlineOf(verdict),
    rulebookName: name,
    keys: { terms: keysOf(terms), sheet: keysOf(sheet), options: keysOf(house) },
    sheets: verdict.fighters.map(({ name }) => firstSheet(tally, id, name)),
    options,
    officials: officialRows(verdict),
    posts: postsOf(tally.fights.length === 1 ? tally : { fights: [verdict], format: tally.format }, timezone),
    lines: asRead ? linesAsRead(posts, verdict, timezone) : sourceLines(sheaves, posts, verdict),
    asRead,
    scores: fight && scoresOf(fight),
    fought: fight && { rules: { id, source }, setup: fight.setup, entries: fight.entries },
  };
}
