import { readdirSync, readFileSync } from "node:fs";

const inDocs = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
export const PAGES = ["README.md", ...inDocs.map((name) => `docs/${name.replaceAll("\\", "/")}`).sort()];

const FENCED = /^( *)```(\w*)\n(.*?)^ *```$/gms;

/** A page's fenced blocks, without the indent of a list. */
export function blocksOf(page) {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(FENCED)].map(({ 1: indent, 2: language, 3: body, index }) => ({
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    language,
    text: body.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}

export const proseOf = (page) => readFileSync(page, "utf8").replace(FENCED, "");
