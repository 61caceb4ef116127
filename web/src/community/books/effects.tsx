import type { ReactNode } from "react";
import { counted, signed } from "../../../../src/basics/wording.ts";
import type { Subject } from "../../../../src/referee/books.ts";
import { labelOf } from "../../forms/wording.ts";
import type { Effect } from "../answers.ts";
import { MarkLine, subjectOf } from "./marks.tsx";

function Change({ effect }: { effect: Effect }): ReactNode {
  if ("count" in effect) return `${labelOf(effect.count)} ${signed(effect.by) || "+0"}`;
  return "clear" in effect ? `${labelOf(effect.clear)} ends` : <MarkLine name={effect.mark} mark={effect} />;
}

const AT_ONCE = 6;

export function Effects({ effects, known }: { effects: Effect[]; known?: Subject | undefined }): ReactNode {
  // What holds within one scene is small change beside a wound, except on that scene's own page.
  const isLasting = ({ on }: Effect): boolean => on.scene === undefined || known?.scene !== undefined;
  const first = effects.filter(isLasting).slice(0, AT_ONCE);
  const rest = effects.filter((effect) => !first.includes(effect));
  const list = (some: Effect[]): ReactNode => (
    <ul className="effects">
      {[...some.entries()].map(([index, effect]) => (
        <li key={index}>
          {subjectOf(effect.on, known).replace(/.$/, "$&: ")}
          <Change effect={effect} />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {first.length > 0 && list(first)}
      {rest.length > 0 && (
        <details>
          <summary className="hint">
            {first.length > 0
              ? counted(rest.length, "more change")
              : `${counted(rest.length, "change")} within its scene`}
          </summary>
          {list(rest)}
        </details>
      )}
    </>
  );
}
