// Each run here is so long that a pattern which backtracks on it would take many minutes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { splitCsv } from "../../src/transcripts/csv.ts";
import { readTranscript } from "../../src/transcripts/read.ts";
import { deal } from "../../src/transcripts/rolls/deal.ts";
import { resultOf, tallyText } from "../support/tally.ts";
import { unlessItHangs } from "./hangs.ts";

const LONG = 1_000_000;
const SPAR = readFileSync("examples/spar.log", "utf8");
const MATCH = readFileSync("test/rulebooks/sins/match-on-gaia.txt", "utf8");

const results = (text) => unlessItHangs(() => tallyText(text, shelf).fights.map(resultOf));

test.each([
  ["a line of dashes above a referee's figures", MATCH, "Kael: 250 HP", `${"-".repeat(80)}\nKael: 250 HP`],
  ["dots after a room's name", SPAR, "Keeper77:", `OnlineHost:\tAsh entered #${".".repeat(LONG)}!\nKeeper77:`],
  ["a very long word", SPAR, "::swings", `${"a".repeat(LONG)} +1 ::swings`],
  ["quotation marks that never close", SPAR, "::swings", `${"“a".repeat(LONG)} ::swings`],
])("%s changes no result", (_, text, found, put) => {
  expect(results(text.replace(found, put))).toEqual(results(text));
});

test("a name that a broken tag runs on for pages is cut, and the tally ends", () => {
  const page = readFileSync("examples/pride-mybb.html", "utf8");
  const content = page.replace(">Dace</a>", `>Dace${" 1".repeat(100_000)}</a>`);
  expect(Math.max(...readTranscript([{ content }]).posts.map(({ author }) => author.length))).toBe(200);
  expect(results(content).length).toBeGreaterThan(0);
});

test("a bot's sum with a long gap and no term after it is unreadable", () => {
  expect(unlessItHangs(() => deal(`1d6+${"\t".repeat(LONG)}?`, [3], 3))).toBe("unreadable");
});

test("rows keep their lines past blank lines and cells of several lines", () => {
  const rows = unlessItHangs(() => splitCsv(`a,b\n${"\n".repeat(LONG)}"c\nd",e\n\nf`, ",", 2));
  expect(rows.map(({ line }) => line)).toEqual([3, LONG + 4, LONG + 7]);
});

test("an export that is nearly all ragged rows is refused", () => {
  const content = `Author,Date,Content\nAsh,2026-03-14T16:12:00Z,One\n${"a\n".repeat(60_000)}`;
  expect(unlessItHangs(() => attempt(() => readTranscript([{ content }])))).toMatchObject({ code: "bad-export" });
});
