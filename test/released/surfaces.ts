// All that a program may be written against. Each has a file in promises/.
import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import { stepsOf } from "../../src/referee/action.ts";
import { schemaOf } from "../../src/referee/schema.ts";
import { definitionSchema } from "../../src/rulebooks/custom/file/definition.ts";
import { FUNCTION_NAMES } from "../../src/rulebooks/custom/formula/functions.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { startService } from "../support/service.ts";
import { commandLines, printedLines } from "./commands.ts";
import { libraryLines } from "./library.ts";
import { shapeLines } from "./shapes.ts";

const inputLines = (at, schema, nameOf) =>
  shapeLines(at, "takes", z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), nameOf);

function routeLines(route, { operationId, parameters = [], requestBody, responses }) {
  const contentLines = (at, verb, { content = {} }) =>
    Object.entries(content).flatMap(([type, { schema }]) => [`${at}: is ${type}`, ...shapeLines(at, verb, schema)]);
  const body = requestBody?.content["application/json"].schema;
  return [
    `${route}: is a route`,
    ...(operationId ? [`${route}: is called ${operationId}`] : []),
    ...parameters.flatMap(({ name, in: place, required, schema }) => [
      `${route} ${place}:${name}: is ${required ? "required" : "optional"}`,
      ...shapeLines(`${route} ${place}:${name}`, "takes", schema),
    ]),
    ...(body ? [`${route} body: is ${body.required?.length > 0 ? "required" : "optional"}`] : []),
    ...contentLines(`${route} body`, "takes", requestBody ?? {}),
    // Every route refuses in the same way.
    ...Object.entries(responses).flatMap(([status, response]) =>
      /^[45]/.test(status)
        ? contentLines(`any route ${status}`, "gives", response)
        : [`${route} ${status}: is its answer`, ...contentLines(`${route} ${status}`, "gives", response)],
    ),
  ];
}

async function apiLines() {
  const { paths } = await (await startService("sqlite")).as().get("/openapi.json");
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      routeLines(`${path.replace("/api/v1", "")} ${method.toUpperCase()}`, operation),
    ),
  );
}

/** What scripts, sheets and house rules may say. */
function rulebookLines(rulebook) {
  const { id, types, procedures } = rulebook;
  const stepLines = (kind, steps) =>
    Object.entries(steps).flatMap(([name, { fields }]) =>
      inputLines(`${id} ${kind} ${name}`, fields ? schemaOf(fields) : z.object({})),
    );
  return [
    ...Object.keys(types).map((type) => `${id} type: takes "${type}"`),
    ...["sheet", "terms", "options"].flatMap((part) => inputLines(`${id} ${part}`, schemaOf(rulebook[part]))),
    ...stepLines("step", stepsOf(rulebook)),
    ...stepLines("procedure", procedures),
  ];
}

export const SURFACES = {
  library: libraryLines,
  commands: commandLines,
  printed: printedLines,
  api: apiLines,
  rulebooks: () => shelf.flatMap(rulebookLines),
  "rulebook-file": () => [
    ...inputLines("file", definitionSchema, ({ properties }) => properties?.if && properties.else && "step"),
    ...FUNCTION_NAMES.map((name) => `formula ${name}(): is a function`),
  ],
};

export const sorted = (lines) => [...new Set(lines)].sort();
export const pathOf = (surface) => `test/released/promises/${surface}.txt`;

export function promisedOf(surface) {
  return existsSync(pathOf(surface)) ? readFileSync(pathOf(surface), "utf8").split("\n").filter(Boolean) : [];
}
