import { describe, expect, test } from "vitest";
import { inspect } from "../../src/odds/inspection/inspect.ts";
import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { dicewarden } from "../support/command.ts";
import { saved } from "../support/server.ts";

const rules = (actions, more = "") => `format: 1
id: trial
gauges: { health: 4, mana: 2 }
actions:
  hit: { do: target.health -= 1d2 }
${actions}
${more}`;
const QUICK = { fights: 60 };
const found = (text) => inspect(text, QUICK).problems.map(({ code, line }) => `${code} ${line}`);

describe("the check", () => {
  test.each(TEMPLATES.map(({ id, text }) => [id, text]))("finds nothing wrong with the template %s", (_, text) => {
    expect(inspect(text, QUICK)).toMatchObject({ ok: true, problems: [], fights: 60 });
  });

  test("points out damage that heals, and rules that nobody wins by, without failing", () => {
    const hintsOf = (text) => inspect(text, QUICK).hints.map(({ code, line }) => `${code} ${line}`);
    const weak = rules("  tap: { do: target.health -= 1d4 - 2 }");
    expect([hintsOf(weak), inspect(weak, QUICK).ok]).toEqual([["heals-by-mistake 6"], true]);
    expect(hintsOf(rules('  tap: { do: "target.health -= max(0, 1d4 - 2)" }'))).toEqual([]);
    expect(hintsOf(rules("", "end: { rounds: 3 }").replaceAll("health", "life"))).toEqual(["never-won 7"]);
  });

  test("names an action that can never be taken", () => {
    expect(found(rules("  blast: { cost: { mana: 3 }, do: target.health -= 9 }"))).toEqual(["never-taken 6"]);
  });

  test("does not name one that only some sheets, a team or a free action opens", () => {
    const actions = `  smite: { if: "me.calling == 'priest'", do: target.health -= 2 }
  raise: { target: fallen-ally, uses: 1, do: [target.health = 1, { revive: target }] }
  focus: { free: true, uses: 1, do: me.mana += 0 }`;
    expect(found(rules(actions, "sheet: { calling: [thief, priest] }"))).toEqual([]);
  });

  test("takes a test's word for an action that is too rare for chance", () => {
    const lucky = rules(
      "  wish: { do: [me.luck = 1d100000, target.health -= 1] }\n  miracle: { if: me.luck == 7 }",
    ).replace("mana: 2", "luck: 0");
    const steps = "[{ by: A, do: wish, faces: [7] }, { by: B, do: hit, faces: [1] }, { by: A, do: miracle }]";
    expect(found(lucky)).toEqual(["never-taken 7"]);
    expect(
      found(
        `${lucky}tests: [{ fighters: [{ name: A }, { name: B }], steps: ${steps}, expect: { status: unfinished } }]`,
      ),
    ).toEqual([]);
  });

  test("reports a fight that never ends", () => {
    expect(found(rules("", "when: { turnStarts: me.health += 4 }"))).toEqual(["never-ends 1"]);
  });

  test("reports a formula that fails, at its line, with the sheets that it fails for", () => {
    const text = rules(
      "  share:\n    do:\n      - target.health -= 1\n      - target.health -= 2 / me.wit",
      "sheet: { wit: { default: 1, min: 0, max: 2 } }",
    );
    expect(inspect(text, QUICK).problems).toEqual([
      { code: "formula-failed", line: 9, message: expect.stringMatching(/2 \/ me\.wit.*wit 0/) },
    ]);
  });

  test("measures the edge of going first, the same for the same seed", () => {
    // Each blow ends it half the time, so the first wins 1/2 + 1/8 + ... = 2/3.
    const coin = rules("").replace("health: 4", "health: 1").replace("1d2", "1d2 - 1");
    const { first } = inspect(coin, { fights: 4000 });
    expect(Math.abs(first.wins - 2 / 3)).toBeLessThan(first.margin);
    expect([first.edge, first.margin]).toEqual([expect.closeTo(2 * first.wins - 1), expect.closeTo(0.04, 2)]);
    expect(inspect(coin, { ...QUICK, seed: 5 })).toEqual(inspect(coin, { ...QUICK, seed: 5 }));
  });
});

describe("the command", () => {
  const check = (text, ...flags) =>
    dicewarden(["rulebook", "check", saved(text, "rules.yaml"), "--fights", "40", ...flags]);

  test("prints a template that passes its own check", () => {
    const { stdout } = dicewarden(["rulebook", "new"]);
    expect(stdout).toBe(TEMPLATES[0].text);
    expect(check(stdout)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/is ready to play[\s\S]*Going first/),
    });
    expect(dicewarden(["rulebook", "new", "--list"]).stdout).toContain(TEMPLATES[1].id);
    expect(dicewarden(["rulebook", "new", "startr"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"starter"'),
    });
  });

  test("exits with 1 for an unknown name, with its line, its column and the nearest name", () => {
    const { status, stdout } = check(rules("  kick: { do: target.helth -= 1 }"));
    expect([status, stdout]).toEqual([1, expect.stringMatching(/line 6, column 22[\s\S]*"health"/)]);
  });

  test("exits with 1 for a test that fails", () => {
    const tests =
      "tests: [{ title: Wrong, fighters: [{ name: A }, { name: B }], steps: [], expect: { winners: [A] } }]";
    const { status, json } = check(rules("", tests), "--format", "json");
    expect([status, json().ok, json().scripts[0].problems.length]).toEqual([1, false, 1]);
  });

  test("play takes the file as its rules, and refuses a script for a rulebook that ships", () => {
    const file = saved(rules(""), "rules.yaml");
    const script = (head) =>
      saved(`${head}fighters: [{ name: A }, { name: B }]\nsteps: [{ by: A, do: hit, faces: [2] }]`, "script.yaml");
    expect(
      dicewarden(["play", script(""), "--rules", file, "--format", "json"]).json().fights[0].fighters[1].health,
    ).toBe(2);
    expect(dicewarden(["play", script("rulebook: pride\n"), "--rules", file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("the rulebook file is trial"),
    });
    const broken = dicewarden(["play", script(""), "--rules", saved(rules("  kick: { do: x }"), "broken.yaml")]);
    expect(broken).toMatchObject({ status: 1, stderr: expect.stringContaining("broken.yaml, line 6") });
  });
});
