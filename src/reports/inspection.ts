import { counted } from "../basics/wording.ts";
import type { FirstMove, Inspection } from "../odds/inspection/inspect.ts";
import { percent } from "./odds.ts";
import type { Page, Section } from "./page.ts";

const points = (share: number): string => Math.abs(share * 100).toFixed(1);

function edgeInWords({ fights, wins, loses, ties, edge, margin }: FirstMove): string {
  const shares = `Between like fighters, whoever acts first wins ${percent(wins)} and loses ${percent(loses)} of ${counted(fights, "fight")}${ties > 0 ? `, and ${percent(ties)} are drawn` : ""}.`;
  // One fair rulebook in twenty would pass the margin by chance, so a claim needs half as much again.
  if (Math.abs(edge) <= 1.5 * margin) return `${shares} Going first gives no clear edge (±${points(margin)} points).`;
  return `${shares} Going first is ${edge > 0 ? "an edge" : "a handicap"} of ${points(edge)} points over going later (±${points(margin)}).`;
}

export function playInWords({ scripts, fights, moves, first, hints = [] }: Inspection): string[] {
  const passed = scripts.filter(({ problems }) => problems.length === 0).length;
  return [
    scripts.length === 0
      ? "It has no tests of its own yet."
      : `Its own tests: ${passed} passed, ${scripts.length - passed} failed.`,
    ...(fights === 0
      ? []
      : [
          `${counted(fights, "random fight was", "random fights were")} played${moves === undefined ? "" : `, of ${moves.toFixed(1)} moves on average`}.`,
        ]),
    ...(first === undefined ? [] : [edgeInWords(first)]),
    ...hints.map(({ line, message }) => `Look at line ${line}. ${message}`),
  ];
}

export function inspectionPage(inspection: Inspection): Page {
  const { ok, rulebook, problems, scripts } = inspection;
  const failed = scripts.filter((script) => script.problems.length > 0);
  const sections: Section[] = [
    {
      heading: "Problems",
      tone: "bad",
      rows: problems.map(({ line, column, message }) => ({
        lead: `line ${line}${column === undefined ? "" : `, column ${column}`}`,
        lines: [message],
      })),
    },
    {
      heading: "Tests that fail",
      tone: "bad",
      rows: failed.map(({ title = "Untitled", line, problems }) => ({
        lead: `line ${line}`,
        lines: [title, ...problems],
      })),
    },
  ];
  const faults = counted(problems.length + failed.length, "problem");
  return {
    headline:
      rulebook === undefined
        ? `This rulebook does not load: ${faults}`
        : ok
          ? `${rulebook.name} is ready to play`
          : `${rulebook.name} has ${faults}`,
    tone: ok ? "good" : "bad",
    summary: rulebook === undefined ? [] : playInWords(inspection),
    sections: sections.filter(({ rows }) => rows.length > 0),
  };
}
