import { expect, test } from "vitest";
import { template } from "./files.ts";
import { read } from "./lines.ts";

const scoresOf = ({ fighters }) => Object.fromEntries(fighters.map(({ name, score }) => [name, score]));

test("a caller may announce both secret moves of each round", () => {
  const verdict = read(template("move-matrix"), [
    "Ash: I will charge you for this.",
    "Caller: Round 1: Ash - Quickdraw / Bex - Quickdraw. 1-1",
    "Caller: Round 2. Ash: Shotgun Blast | Bex: Energy Shield",
    "Bex: Nice shield, me.",
    "Caller: R3 Ash's Charge vs. Bex's Grenade Toss!",
  ]);
  expect([scoresOf(verdict), verdict.findings]).toEqual([{ Ash: 1.5, Bex: 1.5 }, []]);
});

test("a referee who repeats a round does not replace the fighters' own posts", () => {
  const verdict = read(template("move-matrix"), [
    "Ash: Quickdraw",
    "Bex: Quickdraw",
    "Judge: Ash: Quickdraw / Bex: Quickdraw",
    "Ash: Shotgun Blast",
    "Bex: Energy Shield",
  ]);
  expect(scoresOf(verdict)).toEqual({ Ash: 1, Bex: 1.5 });
});
