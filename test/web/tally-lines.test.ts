import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { tallyInFull } from "../../src/tally/tally.ts";
import { readTranscript } from "../../src/transcripts/read.ts";
import { showFight } from "../../web/src/tally/work/show.ts";

const example = (name) => readFileSync(`examples/${name}`, "utf8");

function shown(content) {
  const tally = tallyInFull(readTranscript([{ content }]), shelf, {});
  const sheaves = [{ file: undefined, lines: content.split("\n") }];
  return showFight(tally, 0, { sheaves, shelf, options: {}, timezone: undefined });
}

test("the chart has each round's score, from the start", () => {
  const { scores } = shown(example("tavern-spar.log"));
  const of = (fighter) => scores.points.filter(({ name }) => name === fighter).map(({ value }) => value);
  expect([of("Marisol"), of("Brannoc")]).toEqual([
    [0, 6, 16, 30, 44],
    [0, 12, 26, 31, 39],
  ]);
});

test("on a page saved as one line, a finding is lit on its own post", () => {
  const { lines, asRead } = shown(example("pride-late.html").replaceAll("\n", ""));
  expect(asRead).toBe(true);
  expect(lines.filter(({ findings }) => findings.length > 0).map(({ post }) => post)).toEqual([4]);
});

test("a long stretch with nothing of the fight is counted, not shown", () => {
  const log = example("tavern-spar.log").replace("Marisol:\t::vaults", `${"*** Topic is: the tavern\n".repeat(300)}$&`);
  const { lines } = shown(log);
  expect(lines.length).toBeLessThan(60);
  expect(lines.length + lines.reduce((all, { skipped = 0 }) => all + skipped, 0)).toBe(324);
  expect(lines.find(({ findings }) => findings.length > 0)).toMatchObject({
    line: 319,
    text: "Keeper77:\tMari-30 Bran-36",
  });
});
