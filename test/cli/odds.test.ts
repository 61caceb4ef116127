import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { COIN_DUEL } from "../odds/own-rules.ts";
import { COMMAND, dicewarden } from "../support/command.ts";
import { saved } from "../support/server.ts";

const [LIONS, SPAR, MASS] = ["death-match", "spar", "mass-spar"].map((name) => `examples/odds/${name}.yaml`);
const json = (...args) => dicewarden([...args, "--format", "json"]).json();

test("exact odds have the fixed keys, and none of a simulation's", () => {
  const odds = json("odds", LIONS);
  expect(odds).toMatchObject({
    method: "exact",
    win: { Asha: expect.closeTo(0.471736014927652, 14) },
    tie: expect.closeTo(0.056527970144695, 14),
  });
  expect(Object.keys(odds).filter((key) => ["runs", "policy", "margin", "other"].includes(key))).toEqual([]);
});

test("house rules change the odds", () => {
  const rules = saved("{ extends: pride, options: { tie: defender } }", "house.yaml");
  expect(json("odds", LIONS, "--rules", rules)).toMatchObject({
    tie: 0,
    win: { Boro: expect.closeTo(0.528263985072347, 13) },
  });
});

test("threads do not change the answer, under a community's own rulebook either", () => {
  const own = [
    saved("{ type: fight, fighters: [{ name: Ash }, { name: Bex }] }", "duel.yaml"),
    "--rules",
    saved(COIN_DUEL, "coins.yaml"),
  ];
  for (const script of [
    [MASS, "--runs", "4000"],
    [...own, "--runs", "8000"],
  ]) {
    const odds = json("odds", ...script, "--threads", "1");
    expect(odds).toMatchObject({
      method: "simulated",
      runs: Number(script.at(-1)),
      policy: expect.any(String),
      margin: expect.any(Number),
    });
    expect(json("odds", ...script, "--threads", "3")).toEqual(odds);
  }
  const table = (threads) => json("balance", ...own, "--vary", "Ash.skill=1..4", "--runs", "500", "--threads", threads);
  expect(table("2")).toEqual(table("1"));
});

test("when the time is up, the answer so far is given", () => {
  const odds = json("odds", MASS, "--runs", "2000000", "--seconds", "1", "--threads", "1");
  expect(odds.runs).toBeLessThan(2_000_000);
  expect(odds.notes.at(-1)).toContain("It was stopped after");
});

const hasScript = spawnSync("script", ["--version"]).status === 0;

test.skipIf(!hasScript)("a terminal gets a progress bar, and Ctrl-C the answer so far", async () => {
  const command = `'${process.execPath}' '${COMMAND}' odds ${MASS} --runs 2000000 --threads 1 --seconds 600`;
  const terminal = spawn("script", ["-qec", `exec ${command}`, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  let screen = "";
  terminal.stdout.on("data", (bytes) => {
    const waiting = !screen.includes("Ctrl-C to stop");
    screen += bytes;
    if (waiting && screen.includes("Ctrl-C to stop")) terminal.stdin.write("\x03");
  });
  const [status] = await once(terminal, "close");
  expect(screen).toContain("It was stopped after");
  expect(status).toBe(130);
});

test("a refused step is named as `play` names it", () => {
  const input =
    "{ rulebook: pride, type: spar, fighters: [{ name: A }, { name: B }], steps: [{ by: A, do: post, faces: [1] }] }";
  const { status, stderr, json: refusal } = dicewarden(["odds", "-", "--format", "json"], { input });
  expect([status, refusal().refused.step]).toEqual([1, 1]);
  expect(stderr).toContain("Step 1 is refused");
});

test.each([
  [["odds", SPAR, "--runs", "0"], "whole number"],
  [["odds", SPAR, "--policy", "flee"], "use attack"],
  [["balance", SPAR], "--vary"],
  [["balance", SPAR, "--vary", "Ash.sidez=4"], "Ash.sides"],
  [["roll", "--odds", "--faces", "1", "1d6"], "cannot be used with"],
])("%j is a wrong call", (args, message) => {
  expect(dicewarden(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a roll's odds, as a histogram and as a spreadsheet", () => {
  expect(dicewarden(["roll", "--odds", "2d6"]).stdout).toMatch(/^ {2}7 +16\.67% +58\.33% +█{30}$/m);
  expect(dicewarden(["roll", "--odds", "1d2", "--format", "csv"]).stdout).toBe(
    "total,chance,at least\r\n1,0.5,1\r\n2,0.5,0.5\r\n",
  );
});

test("a heat map has the first axis down and the second across", () => {
  const { stdout } = dicewarden([
    "balance",
    SPAR,
    "--vary",
    "Ash.sides=40,90",
    "--vary",
    "Bex.sides=40,90",
    "--format",
    "heat",
  ]);
  expect(stdout).toMatch(/^40 +50%▒▒ +<1%\n90 +>99%██ +50%▒▒$/m);
});
