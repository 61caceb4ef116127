import { spawnSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { differences } from "../../src/referee/scripts/compare.ts";
import { COMMAND, dicewarden } from "../support/command.ts";
import { scratchFolder } from "../support/stores.ts";

function fileOf(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const example = (name) => readFileSync(`examples/${name}`, "utf8");
const tallied = (args, options) => dicewarden(["tally", "--format", "json", ...args], options).json().fights;

describe("tally rules on", () => {
  test.each([
    "spar.log",
    "tavern-spar.log",
    "last-blow.log",
    "mass-spar-irc.log",
    "pride-mybb.html",
    "pride-pasted.txt",
    "pride-late.html",
  ])("%s", (name) => {
    const expected = JSON.parse(example(name.replace(/\.\w+$/, ".expect.json")));
    expect(tallied([`examples/${name}`]).map((verdict) => differences(expected, verdict))).toEqual([[]]);
  });

  test("standard input in UTF-16 with Windows line ends", () => {
    const input = Buffer.from(`\ufeff${example("spar.log").replaceAll("\n", "\r\n")}`, "utf16le");
    expect(tallied([], { input })).toMatchObject([{ winners: ["Quill"], findings: [] }]);
  });
});

describe("tally's flags", () => {
  test("--term overrules the log", () => {
    expect(tallied(["examples/spar.log", "--term", "target=60"])).toMatchObject([
      { status: "unfinished", waitingFor: ["Thornwick"] },
    ]);
  });

  test("--sheets checks the dice", () => {
    const sheets = fileOf("sheets.csv", "Name;Dice\r\nQuill;4d41\r\nThornwick;4d30\r\n");
    expect(tallied(["examples/spar.log", "--sheets", sheets])[0].findings).toContainEqual(
      expect.objectContaining({ code: "wrong-dice", fighter: "Thornwick" }),
    );
  });

  test("--as-of makes a post that never came a default, in the --timezone", () => {
    // Harrowgate's last post is at 14:25 on 22 March, which in New York is 18:25 UTC.
    const input = example("pride-pasted.txt").split("Marisol\nPosts: 41\nThreads: 6\n#6")[0];
    const asOf = (time) => tallied(["--timezone", "America/New_York", "--as-of", time], { input });
    expect(asOf("2025-03-25T18:25Z")).toMatchObject([
      { status: "unfinished", waitingFor: ["Marisol"], deadline: "2025-03-25T18:25:00.000Z" },
    ]);
    expect(asOf("2025-03-25T14:26")).toMatchObject([{ outcome: "default", winners: ["Harrowgate"] }]);
  });
});

describe("a question", () => {
  // Ash's 4 points are for Bex or for Cid.
  const LOG = `Keeper: Mass spar, no SIDs
OnlineHost: Ash rolled 1 100-sided die: 90
OnlineHost: Bex rolled 1 100-sided die: 50
OnlineHost: Cid rolled 1 100-sided die: 10
Ash: ::swings wildly::
OnlineHost: Ash rolled 2 30-sided dice: 30 2
`;

  test("is answered with --answer", () => {
    const [{ status, questions }] = tallied([], { input: LOG });
    expect([status, questions]).toMatchObject(["needs-answer", [{ choices: ["Bex", "Cid"] }]]);
    const [{ fighters }] = tallied(["--answer", `${questions[0].id}=Cid`], { input: LOG });
    expect(fighters.find(({ name }) => name === "Cid").health).toBe(36);
  });

  const hasScript = spawnSync("script", ["--version"]).status === 0;

  test.skipIf(!hasScript)("is asked there and then at a terminal, in colour", () => {
    const line = `"${process.execPath}" "${COMMAND}" tally "${fileOf("fight.log", LOG)}"`;
    const env = { ...process.env, TERM: "xterm", NO_COLOR: "" };
    const { stdout } = spawnSync("script", ["-qec", line, "/dev/null"], { input: "Dov\n2\n", encoding: "utf8", env });
    expect(stdout).toMatch(/2\) Cid[\s\S]*not one of the choices[\s\S]*Unfinished[\s\S]*Cid.*health 36/);
    expect(stdout).toContain("\u001b[33m");
  });
});

describe("bad input gets one sentence and exit status 1", () => {
  const huge = () => {
    const path = fileOf("huge.log", "");
    truncateSync(path, 101 * 1024 * 1024);
    return path;
  };

  test.each([
    ["an empty file", () => ["tally", fileOf("a.log", "")], /a\.log.* is empty/],
    [
      "a picture",
      () => ["tally", fileOf("a.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"))],
      /a\.png.*(image|picture)/,
    ],
    ["no such file", () => ["tally", "nowhere.log"], /nowhere\.log cannot be read: there is no such file/],
    ["a folder", () => ["tally", "examples"], /it is a folder/],
    ["a file past the limit", () => ["tally", huge()], /limit of 100 MB/],
    ["chatter alone", () => ["tally", fileOf("a.log", "Ash: hello\nBex: hi\n")], /No fight was found/],
    [
      "a print view",
      () => [
        "tally",
        fileOf(
          "a.html",
          example("pride-mybb.html").replace(
            /<div align="center">Rolling <strong><\/strong> (\d+d20).*?<\/div>/g,
            "[roll=$1]",
          ),
        ),
      ],
      /line \d+.*save the normal thread page/,
    ],
    [
      "an impossible face",
      () => ["tally", fileOf("a.log", example("spar.log").replace("7 34 9 28", "7 42 9 28"))],
      /a\.log, line 6.*42/,
    ],
    [
      "a misspelt key",
      () => ["play", fileOf("a.yaml", example("honor-strike.yaml").replace("terms", "trems"))],
      /a\.yaml, line 4.*did you mean "terms"/,
    ],
    [
      "bad house rules",
      () => ["tally", "examples/spar.log", "--rules", fileOf("r.yaml", "extends: proctor\noptions:\n  helth: 3\n")],
      /r\.yaml, line 3.*"health"/,
    ],
    [
      "bad sheets",
      () => ["tally", "examples/spar.log", "--sheets", fileOf("s.csv", "name,dice\nQuill,lots\n")],
      /s\.csv, line 2.*dice/,
    ],
    ["too many dice", () => ["roll", "9999999d6"], /10,000/],
    ["too few faces", () => ["roll", "2d6", "--faces", "3"], /needs 1 more/],
  ])("%s", (_, args, cause) => {
    const { status, stdout, stderr } = dicewarden(args());
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringMatching(cause)]]);
  });
});

test.each([
  [[]],
  [["talley"]],
  [["tally", "--formt", "json"]],
  [["tally", "examples/spar.log", "--format", "xml"]],
  [["tally", "examples/spar.log", "--rulebook", "chess"]],
  [["tally", "examples/spar.log", "--type", "picnic"]],
  [["tally", "examples/spar.log", "--term", "target"]],
  [["tally", "examples/spar.log", "--term", "taget=20"]],
  [["tally", "examples/spar.log", "--timezone", "Mars/Olympus"]],
  [["tally", "examples/spar.log", "--as-of", "soon"]],
  [["play", "a.yaml", "b.yaml"]],
  [["roll"]],
])("the wrong call %j exits with 2", (args) => {
  const { status, stdout, stderr } = dicewarden(args);
  expect([status, stdout, stderr === ""]).toEqual([2, "", false]);
});

describe("play", () => {
  test("gives the verdict", () => {
    expect(dicewarden(["play", "examples/honor-strike.yaml", "--format", "json"]).json().fights).toMatchObject([
      { winners: ["Bex"] },
    ]);
  });

  test("gives a refusal's step as JSON, and exits with 1", () => {
    const script = fileOf("a.yaml", example("honor-strike.yaml").replace("49, 21", "59, 21"));
    const { status, json } = dicewarden(["play", script, "--format", "json"]);
    expect([status, json()]).toMatchObject([1, { refused: { step: 5, code: "impossible-face" } }]);
  });

  test("--check goes through every script, and fails if one does", () => {
    const wrong = fileOf("a.yaml", example("honor-strike.yaml").replace("score: 26", "score: 27"));
    expect(dicewarden(["play", "--check", "examples/honor-strike.yaml"]).status).toBe(0);
    const { status, stdout } = dicewarden(["play", "--check", wrong, "nowhere.yaml", "examples/honor-strike.yaml"]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/expected 27, got 26[\s\S]*1 passed, 2 failed/)]);
  });
});

describe("roll", () => {
  test.each([
    [["2d6", "--faces", "3,4"], { total: 7, faces: [3, 4] }],
    [["1d20+5>=15", "--faces", "10"], { total: 15, success: true }],
    [["-1d4+10", "--faces", "4"], { total: 6 }],
    [["d20", "adv", "--faces", "14, 5"], { total: 14 }],
    [["3#1d6", "--faces", "1,2,3"], { faces: [1, 2, 3], rolls: [{ total: 1 }, { total: 2 }, { total: 3 }] }],
  ])("%j", (args, result) => {
    expect(dicewarden(["roll", ...args, "--format", "json"]).json()).toMatchObject(result);
  });

  test("rolls every face of a die, and echoes how it read the roll", () => {
    const { faces } = dicewarden(["roll", "1000d6", "--format", "json"]).json();
    expect([...new Set(faces)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
    expect(dicewarden(["roll", "//roll-sides90-dice4"]).stdout).toContain("Read as: 4d90");
  });
});

test("rulebooks lists all five, and shows which options are our assumptions", () => {
  expect(
    dicewarden(["rulebooks", "--format", "json"])
      .json()
      .rulebooks.map(({ id }) => id),
  ).toEqual(["clans", "isles", "pride", "proctor", "sins"]);
  expect(dicewarden(["rulebooks", "pride"]).stdout).toMatch(
    /tie .*\n.*stands, extra-round, defender.*stands \(our assumption\)/,
  );
});
