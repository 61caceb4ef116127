import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { parseDocument } from "../../src/referee/document.ts";
import { play } from "../../src/referee/scripts/play.ts";
import { makeStandingsCsv } from "../../src/reports/csv.ts";
import { pagesOf } from "../../src/reports/pages.ts";
import { makeBBCode, makeMarkdown } from "../../src/reports/posts.ts";
import { makeText } from "../../src/reports/text.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";

/** The first lion hits once, and wins when the second posts 99 words. */
function defaultAgainst(winner, loser = "Boro") {
  const fighters = [winner, loser].map((name) => ({ name, dice: "1-0-0" }));
  const steps = [
    { by: winner, do: "post", faces: [11] },
    { by: loser, do: "post", words: 99, faces: [3] },
  ];
  return play(parseDocument(JSON.stringify({ rulebook: "pride", type: "spar", fighters, steps })), shelf);
}

const same = (text) => text;
const textOf = (ruling, width = Infinity) =>
  makeText(pagesOf(ruling), { width, paint: { bold: same, dim: same, green: same, yellow: same, red: same } });

test.each([
  ["text", textOf],
  ["BBCode", (ruling) => makeBBCode(pagesOf(ruling))],
  ["Markdown", (ruling) => makeMarkdown(pagesOf(ruling))],
])("%s leads with the winner, and names the rule behind a default", (_, make) => {
  const [first, ...rest] = make(defaultAgainst("Asha")).split("\n");
  expect(first).toContain("Asha wins by default");
  expect(rest.join("\n")).toMatch(/Rule: .*100 words[\s\S]*Round 1.*11/);
});

test("text fits a phone's width", () => {
  const lines = textOf(defaultAgainst("Asha"), 40).split("\n");
  expect(lines.filter((line) => line.length > 40)).toEqual([]);
});

test("a name cannot send codes to the terminal", () => {
  expect(textOf(defaultAgainst("A\u001b[2J\u202esha\u0007"))).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test("a name cannot add tags to a BBCode post, which uses only those that every board has", () => {
  const post = makeBBCode(pagesOf(defaultAgainst("[/b][img]x[/img]<script>", "[roll=1d20]")));
  expect([...new Set(post.match(/\[[^\]]*\]|<.*?>/g))].sort()).toEqual([
    "[/b]",
    "[/color]",
    "[/i]",
    "[b]",
    "[color=green]",
    "[i]",
  ]);
});

test("a name cannot ping, link or style in Markdown", () => {
  const post = makeMarkdown(pagesOf(defaultAgainst("@everyone <@1> [a](b)", "- **x** `y`")));
  expect(post).not.toMatch(/@everyone|(?<!\\)[<[`]/);
  expect(post).toContain("\\- \\*\\*x\\*\\*");
});

test("a spreadsheet keeps names and dice as text", () => {
  const rows = parse(makeStandingsCsv(defaultAgainst('=HYPERLINK("x","y")', "-Boro")), { columns: true });
  expect(rows).toMatchObject([
    { fighter: `'=HYPERLINK("x","y")`, won: "yes", score: "1", dice: "'1-0-0", findings: "" },
    { fighter: "'-Boro", won: "no", findings: "short-post" },
  ]);
});
