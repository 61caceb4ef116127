import type { ReactNode } from "react";
import type { Page } from "../../../src/reports/page.ts";

const TONES = { good: "good", bad: "bad", open: "warn", plain: "" };

/** A report that the command would print. */
export function Report({ page: { headline, tone, summary, sections } }: { page: Page }): ReactNode {
  return (
    <div className={`notice stack ${TONES[tone]}`} role="status">
      <h2>{headline}</h2>
      {summary.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {sections.map(({ heading, rows }) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <ul>
            {rows.map(({ lead, lines, aside }, index) => (
              <li key={index}>
                {lead && <strong>{lead}: </strong>}
                {lines.join(" · ")} {aside && <span className="hint">{aside}</span>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
