// Writes what is made from the rulebook language: the bundled templates and the JSON Schema. With --check, fails if stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import { definitionSchema } from "../src/rulebooks/custom/file/definition.ts";

const templates = readdirSync("templates")
  .sort((a, b) => Number(b === "starter.yaml") - Number(a === "starter.yaml") || (a < b ? -1 : 1))
  .map((file) => {
    const text = readFileSync(`templates/${file}`, "utf8");
    const { id, name, summary } = parse(text);
    return { id, name, summary, text };
  });
const schema = {
  title: "A Dicewarden rulebook file, format 1",
  ...z.toJSONSchema(definitionSchema, { io: "input", target: "draft-7" }),
};

for (const [path, value] of Object.entries({
  "src/rulebooks/custom/templates.json": templates,
  "docs/rulebook.schema.json": schema,
})) {
  const fresh = `${JSON.stringify(value, undefined, 2)}\n`;
  if (existsSync(path) && readFileSync(path, "utf8") === fresh) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale: run npm run docs.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, fresh);
  }
}
