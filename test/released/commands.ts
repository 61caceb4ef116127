// Every command with its arguments and flags, and the JSON that it prints.
import { expect } from "vitest";
import { dicewarden } from "../support/command.ts";
import { allCommands } from "../support/commands.ts";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { fieldLines } from "./shapes.ts";

function valueLines(at, { argChoices = [], defaultValue, envVar, variadic }, required) {
  return [
    `${at}: is ${required ? "required" : "optional"}`,
    ...argChoices.map((choice) => `${at}: takes "${choice}"`),
    defaultValue !== undefined && `${at}: defaults to ${JSON.stringify(defaultValue)}`,
    envVar && `${at}: is also read from ${envVar}`,
    variadic && `${at}: may be several`,
  ].filter(Boolean);
}

export function commandLines() {
  return allCommands().flatMap(({ words, command }) => {
    const name = ["dicewarden", ...words].join(" ");
    return [
      `${name}: is a command`,
      ...command.registeredArguments.flatMap((each, n) => valueLines(`${name} argument${n + 1}`, each, each.required)),
      ...command.options.flatMap((option) =>
        [option.long, option.short]
          .filter(Boolean)
          .flatMap((flag) => [
            `${name} ${flag}: ${option.required ? "has a value" : "is a switch"}`,
            ...valueLines(`${name} ${flag}`, option, option.mandatory),
          ]),
      ),
    ];
  });
}

const inExamples = (command, ...files) => files.map((file) => `${command} examples/${file}`);

/** Calls that show each command's fields. A pair has what is typed in. */
const callsWith = (record) => ({
  tally: inExamples("tally", "spar.log", "mass-spar-irc.log", "last-blow.log", "pride-mybb.html", "pride-late.html"),
  play: ["play examples/honor-strike.yaml", ["play -", "rulebook: chess"]],
  "play --check": ["play --check examples/honor-strike.yaml", ["play --check -", "rulebook: chess"]],
  roll: ["roll 1d20+5>=15 bite --faces 12", "roll 2#2d6 --faces 1,2,3,4"],
  "roll --odds": ["roll --odds 2d6", "roll --odds 1d20>=15"],
  odds: [
    "odds examples/odds/death-match.yaml",
    "odds examples/odds/spar.yaml --simulate --runs 200 --threads 1",
    "odds examples/honor-strike.yaml --chart --threads 1",
    ["odds -", "rulebook: chess"],
  ],
  balance: ["balance examples/odds/death-match.yaml --vary options.tie --vary Asha.size --threads 1"],
  rulebooks: ["rulebooks", "rulebooks pride"],
  verify: [
    ["verify -", record],
    ["verify - --receipt 1-00000000", record],
  ],
  "rulebook check": ["rulebook check templates/starter.yaml --fights 50", ["rulebook check -", "format: 1\nid: 7"]],
});

/** What is under these differs from one rulebook to the next, and is listed with the rulebooks. */
const WHOLE = ["terms", "value", "default", "schema", "types"];

export async function printedLines() {
  const { startSpar, get } = playerOf((await startService("sqlite")).call);
  const calls = callsWith(JSON.stringify(await get(`/fights/${(await startSpar()).id}/record`)));
  const printJson = allCommands().filter(({ command }) => command.options.some((o) => o.argChoices?.includes("json")));
  expect(Object.keys(calls), "a call of each command that prints JSON").toEqual(
    expect.arrayContaining(printJson.map(({ words }) => words.join(" "))),
  );
  return Object.entries(calls).flatMap(([name, own]) =>
    own.flatMap((call) => {
      const [line, input] = [call].flat();
      const printed = dicewarden([...line.split(" "), "--format", "json"], { input });
      expect(printed.stdout, `${line}: ${printed.stderr}`).not.toBe("");
      return fieldLines(`${name} json`, printed.json(), WHOLE);
    }),
  );
}
