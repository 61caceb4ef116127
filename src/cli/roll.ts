import { refuse } from "../basics/refusal.ts";
import { makeRoll, parseRoll } from "../dice/notation.ts";
import { systemDice } from "../dice/random.ts";
import { type RollResult, roll } from "../dice/roll.ts";
import { scriptedDice } from "../dice/scripted.ts";
import { sum } from "../dice/source.ts";
import { makeCsv } from "../reports/csv.ts";
import type { Page } from "../reports/page.ts";
import { type Format, print, printJson, printPages } from "./terminal.ts";

export function rollCommand(words: string[], { format, faces }: { format: Format; faces?: string }): void {
  const parsed = parseRoll(words.join(" "));
  const given = faces === undefined ? undefined : scriptedDice(parseFaces(faces));
  const results = roll(parsed, given ?? systemDice());
  given?.finish();
  const read = makeRoll(parsed);
  if (format === "json") {
    const whole = { total: sum(results.map(({ total }) => total)), faces: results.flatMap((each) => each.faces) };
    printJson({ ...(results.length === 1 ? results[0] : { ...whole, rolls: results }), read, comment: parsed.comment });
  } else if (format === "csv") {
    const rows = results.map((each) => [read, each.total, each.faces.join(" "), testOf(each)]);
    print(makeCsv([["roll", "total", "faces", "test"], ...rows]));
  } else {
    printPages([pageOf(read, results)], format);
  }
}

function parseFaces(typed: string): number[] {
  const faces = typed.split(/[\s,]+/).filter(Boolean);
  const wrong = faces.find((face) => !/^-?\d+$/.test(face));
  if (wrong !== undefined) refuse("impossible-face", `"${wrong}" is not a face; give whole numbers, such as 3,4.`);
  return faces.map(Number);
}

function testOf({ success }: RollResult): string | undefined {
  if (success === undefined) return undefined;
  return success ? "success" : "failure";
}

function pageOf(read: string, results: readonly RollResult[]): Page {
  const totals = results.map((each) => (each.success === undefined ? each.total : `${each.total} (${testOf(each)})`));
  const summary = [`Read as: ${read}`, ...results.map(({ working }) => working)];
  return { headline: totals.join(", "), tone: "plain", summary, sections: [] };
}
