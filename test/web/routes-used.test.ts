import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROUTES } from "../../src/server/routes/index.ts";

const NOT_FOR_A_PAGE = {
  "POST /tally": "The front page tallies in the browser, so that the text is sent nowhere.",
  "GET /calendars/:": "A calendar program reads it. The account's page gives its address.",
  "GET /log-ins/discord/callback": "Discord sends the browser there.",
};

/** `api("POST", PATH)` and `request`, or a hook that reads, whose path may depend on a condition. */
const CALL =
  /\b(?:(?:api|request)(?:<.*?>)?\(\s*"(\w+)",|use(?:Api|Pages)(?:<[^(]*>)?\((?:[^`"\n]|"\w+")*?)\s*(?:"(\/[^"]*)"|`([^`]*)`?)/g;

/** Such as "GET /communities/:/log". In a community's pages, `at` is its path. */
function callsIn(source) {
  return [...source.matchAll(CALL)].map(([, method = "GET", plain, template]) => {
    const path = (plain ?? template).replace(/^\$\{at\}/, "/communities/:").replaceAll(/\/\$\{.*?\}/g, "/:");
    return `${method} ${path.replace(/[?$].*/s, "")}`;
  });
}

const sources = readdirSync("web/src", { recursive: true }).filter((path) => /\.tsx?$/.test(path));
const called = new Set(sources.flatMap((path) => callsIn(readFileSync(`web/src/${path}`, "utf8"))));
const routes = Object.values(ROUTES).flatMap((some) =>
  some.map(({ method, path }) => `${method} ${path.replaceAll(/:\w+/g, ":")}`),
);

test("whatever the API can do, some page does", () => {
  expect(routes.filter((route) => !called.has(route)).sort()).toEqual(Object.keys(NOT_FOR_A_PAGE).sort());
});

test("no page calls a route that is not there", () => {
  expect([...called].filter((call) => call.includes(" /") && !routes.includes(call))).toEqual([]);
});
