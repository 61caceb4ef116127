import { type ReactNode, useMemo } from "react";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { referenceOf } from "../../../src/reports/reference.ts";
import { referencePage } from "../../../src/reports/reference-pages.ts";
import "./tools.css";

/** All that a rulebook's schemas say of it: types, sheet, terms, steps, procedures and house options. */
export function RulebookReference({ rulebook }: { rulebook: Rulebook }): ReactNode {
  const { sections } = useMemo(() => referencePage(referenceOf(rulebook)), [rulebook]);
  return (
    <section className="reference card" aria-label="Reference">
      <h2>Reference</h2>
      {sections
        .filter(({ rows }) => rows.length > 0)
        .map(({ heading, rows }, index) => (
          <details key={heading} open={index === 0}>
            <summary>
              {heading} <span className="badge">{rows.length}</span>
            </summary>
            <ul className="plain">
              {rows.map(({ lead, lines, aside }) => (
                <li key={lead ?? lines[0]}>
                  {lead && <code>{lead}</code>} {lines}
                  {aside && <p className="hint">{aside}</p>}
                </li>
              ))}
            </ul>
          </details>
        ))}
    </section>
  );
}
