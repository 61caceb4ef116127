import { checkZone } from "../../../../src/basics/calendar.ts";
import { Refusal, refuse } from "../../../../src/basics/refusal.ts";
import { excerpt } from "../../../../src/basics/wording.ts";
import type { Shelf } from "../../../../src/referee/rulebook.ts";
import { shelf as shipped } from "../../../../src/rulebooks/shelf.ts";
import { tallyInFull } from "../../../../src/tally/tally.ts";
import { decode, MAX_TRANSCRIPT_BYTES } from "../../../../src/transcripts/decode.ts";
import { readTranscript } from "../../../../src/transcripts/read.ts";
import { failureOf, serveJob } from "../../ui/job.ts";
import type { Ask, Source } from "../ask.ts";
import type { Sheaf } from "./lines.ts";
import { houseOf, requestOf } from "./request.ts";
import { showAll, showFight } from "./show.ts";
import type { Tallied } from "./tallied.ts";

/** Each stage is kept until what it depends on changes: choosing another fight must not read a long log again. */
const stages = new Map<string, { key: string; value: unknown }>();

function stage<T>(name: string, dependsOn: unknown, work: () => T): T {
  const key = JSON.stringify(dependsOn);
  if (stages.get(name)?.key !== key) {
    stages.delete(name);
    stages.set(name, { key, value: work() });
  }
  return stages.get(name)?.value as T;
}

async function pagesOf(sources: readonly Source[]): Promise<(Sheaf & { name: string; content: string })[]> {
  if (sources.reduce((size, { content }) => size + content.size, 0) > MAX_TRANSCRIPT_BYTES) {
    refuse("too-large", "That is over the limit of 100 MB; cut it into smaller files.");
  }
  const pages = sources.map(async ({ name, content: blob }) => {
    const bytes = await blob
      .arrayBuffer()
      .catch(() =>
        refuse("unreadable-file", `${name} cannot be read: it is a folder, or has changed. Choose it again.`),
      );
    const content = decode(new Uint8Array(bytes), name);
    return { name, content, file: sources.length > 1 ? name : undefined, lines: content.split("\n") };
  });
  return Promise.all(pages);
}

const listed = (shelf: Shelf): Tallied["shelf"] =>
  shelf.map(({ id, name, types }) => ({ id, name, types: Object.keys(types) }));

serveJob<Ask, Tallied>(async (ask, report) => {
  const { sources, rules, corrections, fight, ...rest } = ask;
  const { timezone } = corrections;
  let shelf = shipped;
  let sheaves: readonly Sheaf[] = [];
  try {
    report({ doing: "Reading the transcript" });
    const house = await stage("rules", [rules], () => houseOf(rules));
    if (house) shelf = [house.rulebook];
    const pages = await stage("pages", sources, () => pagesOf(sources));
    sheaves = pages;
    const transcript = stage("posts", [sources, rules, timezone], () =>
      readTranscript(pages, { ...house?.transcripts, timezone: timezone && checkZone(timezone) }),
    );
    const { tally, all } = stage("tally", [sources, rules, corrections, rest], () => {
      report({ doing: "Looking for fights" });
      const progress = (done: number, fights: number): void =>
        report({ doing: `Ruling on fight ${done + 1} of ${fights}`, part: done / fights });
      const tally = tallyInFull(transcript, shipped, { ...requestOf(ask, house), progress });
      return { tally, all: showAll(tally, timezone) };
    });
    const options = { ...house?.options, ...corrections.options?.values };
    const shown = showFight(tally, fight, { sheaves, shelf, options, timezone });
    return { shelf: listed(shelf), ruled: { ...all, shown } };
  } catch (error) {
    const place = error instanceof Refusal ? error.place : undefined;
    const line = place && sheaves.find(({ file }) => file === place.file)?.lines[place.line - 1];
    return { shelf: listed(shelf), refusal: { ...failureOf(error), line: line && excerpt(line, 300) } };
  }
});
