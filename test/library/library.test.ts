import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { odds, play, Refusal, report, roll, tally, verify } from "../../src/library/index.ts";
import { dicewarden } from "../support/command.ts";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const SPAR = { rulebook: "proctor", type: "spar", fighters: ["Ash", "Bex"].map((name) => ({ name, dice: "4d50" })) };

test.each([
  ["tally", tally, "examples/pride-mybb.html"],
  ["play", play, "examples/honor-strike.yaml"],
  ["odds", odds, "examples/honor-strike.yaml"],
])("%s gives what the command prints, from text or bytes", (name, call, file) => {
  const printed = dicewarden([name, file, "--format", "json"]).json();
  expect(printed).toMatchObject(plain(call(readFileSync(file))));
  expect(printed).toMatchObject(plain(call(readFileSync(file, "utf8"))));
});

test("what is said beside a transcript overrules it", () => {
  const log = readFileSync("examples/spar.log");
  expect(tally(log).fights[0].status).toBe("finished");
  expect(tally(log, { terms: { target: 100 } }).fights[0].status).toBe("unfinished");
  expect(() => tally(log, { rules: { extends: "nothing" } })).toThrow(/no rulebook "nothing"/);
  expect(() => tally(log, { asOf: new Date("never") })).toThrow(Refusal);
});

test.each(["bbcode", "markdown"])("a report in %s is the command's", (format) => {
  const { stdout } = dicewarden(["tally", "examples/spar.log", "--format", format]);
  expect(report(tally(readFileSync("examples/spar.log")), format)).toBe(stdout);
});

test("a refused step is thrown with its code", () => {
  const script = { ...SPAR, steps: [{ by: "Ash", do: "attack", faces: [1, 2, 3, 4] }] };
  expect(() => play(script)).toThrow(expect.objectContaining({ code: "out-of-turn", place: { line: 1 } }));
});

test("a roll takes given faces, all of them, and adds up repeats", () => {
  expect(roll("1d20+5>=15", { faces: [10] })).toMatchObject({ total: 15, faces: [10], success: true });
  expect(roll("2#1d6+1", { faces: [3, 4] })).toMatchObject({ total: 9, faces: [3, 4] });
  expect(() => roll("1d6", { faces: [3, 4] })).toThrow(Refusal);
  expect(new Set(roll("200d2").faces)).toEqual(new Set([1, 2]));
});

test("a record holds until it is changed", async () => {
  const { startSpar, get } = playerOf((await startService("sqlite")).call);
  const record = await get(`/fights/${(await startSpar()).id}/record`);
  expect(verify(record).ok).toBe(true);
  expect(verify(JSON.stringify(record).replaceAll("Bex", "Cid")).ok).toBe(false);
});
