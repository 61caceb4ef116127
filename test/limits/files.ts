import { readFileSync } from "node:fs";
import { nameAt, nested, onPage, padded, times } from "./making.ts";

const MB = 1024 * 1024;
const SPAR = readFileSync("examples/spar.log", "utf8");
const SCRIPT = "rulebook: proctor\ntype: spar\nfighters: [{ name: Ash, dice: 2d30 }, { name: Bex, dice: 2d30 }]\n";
const OPENING = "- { by: Ash, do: initiative, faces: [6] }\n- { by: Bex, do: initiative, faces: [1] }\n";
const CHAT = "Mira:\tThe rain keeps on over the old town, and nobody at the inn seems to mind it much at all.\n";
const COMMENT = `${"# a note ".repeat(8)}\n`;

const miss = (name) => `OnlineHost: ${name} rolled 2 30-sided dice: 1 2\n`;
const turn = (place) => (place % 2 ? "Bex" : "Ash");
const tally = (file, ...more) => ["tally", { file }, ...more];
const play = (file) => ["play", { file }];
const withSheets = (file) => tally(SPAR, "--sheets", { file });
const odds = (...more) => ["odds", { file: SCRIPT }, ...more];
const record = (entries) => `{"format":"dicewarden-record/1","head":"","texts":[],"entries":${entries}}`;

export const FILE_LIMITS = {
  ...onPage("tally", {
    "a transcript's size": {
      most: 100 * MB,
      stated: 100,
      megabytes: 256,
      refusal: /over the limit of 100 MB/,
      args: (n) => tally(padded(SPAR, n, CHAT)),
    },
    "the size of all pages together": {
      most: 100 * MB,
      stated: 100,
      megabytes: 256,
      refusal: /pages are over the limit/,
      args: (n) => tally(padded(SPAR, 50 * MB, CHAT), { file: padded("", n - 50 * MB, CHAT) }),
    },
    "tags within tags in a saved page": {
      most: 1000,
      refusal: /nests its tags/,
      args: (n) =>
        tally(`<html><body>${nested(n - 3, "<div>", SPAR.replaceAll("\n", "<br>\n"), "</div>")}</body></html>`),
    },
    "dice in a transcript's roll": {
      most: 10_000,
      refusal: /over the limit/,
      args: (n) => tally(`${SPAR}OnlineHost:\tMira rolled ${n} 6-sided dice:${" 3".repeat(n)}\n`),
    },
    "a script's size": {
      most: 2_000_000,
      stated: 2,
      refusal: /over 2 MB/,
      args: (n) => play(padded(SCRIPT, n, COMMENT)),
    },
    "the size of house rules": {
      most: 2_000_000,
      stated: 2,
      refusal: /over 2 MB/,
      args: (n) => tally(SPAR, "--rules", { file: padded("extends: proctor\n", n, COMMENT) }),
    },
    "the size of sheets in a table": {
      most: 2_000_000,
      stated: 2,
      refusal: /over 2 MB/,
      args: (n) => withSheets(padded("name,dice,notes\nQuill,4d41,", n, "long ")),
    },
    "the size of sheets in YAML": {
      most: 2_000_000,
      stated: 2,
      refusal: /over 2 MB/,
      args: (n) => withSheets(padded("- { name: Quill, dice: 4d41 }\n", n, COMMENT)),
    },
    "lists within lists in a script": {
      most: 40,
      refusal: /nest over/,
      args: (n) => play(`${SCRIPT}title: ${nested(n, "[", "a", "]")}`),
    },
    "sheets in a table": {
      most: 10_000,
      refusal: /sheets/,
      args: (n) => withSheets(`name,dice\n${times(n, (place) => `${nameAt(place)},4d41\n`)}`),
    },
    "sheets in YAML": {
      most: 10_000,
      refusal: /sheets/,
      args: (n) => withSheets(times(n, (place) => `${nameAt(place)}: { dice: 4d41 }\n`)),
    },
    "lines in a table": {
      most: 50_000,
      refusal: /lines/,
      args: (n) => withSheets(`name,dice${"\n".repeat(n - 1)}Quill,4d41\n`),
    },
    "fighters in a script": {
      most: 100,
      refusal: /fighters/,
      args: (n) =>
        play(
          `rulebook: proctor\ntype: mass-spar\nfighters:\n${times(n, (at) => `- { name: ${nameAt(at)}, dice: 2d30 }\n`)}`,
        ),
    },
    "steps in a script": {
      most: 10_000,
      refusal: /steps/,
      args: (n) =>
        play(
          `${SCRIPT}steps:\n${OPENING}${times(n - 2, (at) => `- { by: ${turn(at)}, do: attack, faces: [1, 2] }\n`)}`,
        ),
    },
  }),
  ...onPage("rulebooks/proctor-logs", {
    "rolls in a proctored match": {
      most: 2000,
      refusal: /rolls/,
      args: (n) => tally(`Keeper: Spar to 50\n${times(n, (place) => miss(turn(place)))}`),
    },
    "fighters in a proctored match": {
      most: 40,
      refusal: /fighters/,
      args(n) {
        const initiative = times(n, (at) => `OnlineHost: Knight${at + 10} rolled 1 100-sided die: ${99 - at}\n`);
        return tally(`Keeper: Mass spar\n${initiative}${times(n, (at) => miss(`Knight${at + 10}`))}`);
      },
    },
  }),
  ...onPage("record", {
    "a record's size": {
      most: 100 * MB,
      stated: 100,
      megabytes: 256,
      refusal: /over the limit of 100 MB/,
      instead: /entries/,
      args: (n) => ["verify", { file: padded(record("[]"), n, " ") }],
    },
    "lists within lists in a record": {
      most: 64,
      refusal: /nests over/,
      instead: /entries/,
      args: (n) => ["verify", { file: record(nested(n - 1, "[", "0", "]")) }],
    },
  }),
  ...onPage("odds", {
    "fights to simulate": {
      most: 2_000_000,
      refusal: /--runs/,
      exit: 2,
      args: (n) => odds("--simulate", "--threads", "1", "--seconds", "1", "--runs", `${n}`),
    },
    "a simulation's seed": {
      most: 2 ** 32 - 1,
      refusal: /--seed/,
      exit: 2,
      args: (n) => odds("--simulate", "--runs", "10", "--seed", `${n}`),
    },
    "fights in a balance table": {
      most: 400,
      refusal: /values/,
      exit: 2,
      args: (n) => [
        "balance",
        { file: `${SCRIPT}terms: { target: 1 }` },
        "--threads",
        "1",
        "--vary",
        `Ash.sides=1..${n}`,
      ],
    },
  }),
};
