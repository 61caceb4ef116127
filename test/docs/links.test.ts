import { existsSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { PAGES, proseOf } from "./pages.ts";

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, words]) => words.toLowerCase());
  const plain = headings.map((words) => words.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
  return plain.map((anchor, n) => {
    const before = plain.slice(0, n).filter((each) => each === anchor).length;
    return before === 0 ? anchor : `${anchor}-${before}`;
  });
}

function resolves(page, link) {
  const [file, anchor] = link.split("#");
  const target = file === "" ? page : posix.join(posix.dirname(page), decodeURI(file));
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link]) => link);
}

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    const files = linksOf(page).map((link) => posix.join(posix.dirname(page), link.split("#")[0]));
    for (const file of files.filter((each) => PAGES.includes(each))) reached.add(file);
  }
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});

test("a missing page or heading is noticed", () => {
  const links = ["hosting.md#installing", "hosting.md#uninstalling", "hoisting.md", "#nowhere"];
  expect(links.map((link) => resolves("docs/library.md", link))).toEqual([true, false, false, false]);
});
