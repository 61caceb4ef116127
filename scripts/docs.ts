// Writes the tables at the foot of each rulebook's page from its schemas. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from "node:fs";
import { referenceOf } from "../src/reports/reference.ts";
import { makeReferenceMarkdown } from "../src/reports/reference-pages.ts";
import { shelf } from "../src/rulebooks/shelf.ts";
import "./templates.ts";

const MARK = "<!-- reference -->";

for (const rulebook of shelf) {
  const path = `docs/rulebooks/${rulebook.id}.md`;
  const page = readFileSync(path, "utf8");
  const fresh = `${page.split(MARK)[0]}${MARK}\n\n${makeReferenceMarkdown(referenceOf(rulebook))}`;
  if (page === fresh) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale: run npm run docs.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, fresh);
  }
}
