import type { ReactNode } from "react";
import type { Fault, Inspection } from "../../../src/odds/inspection/inspect.ts";

/** A test that fails is one more thing to mend at a line. */
export function faultsOf({ problems, scripts }: Inspection): Fault[] {
  const failing = scripts.filter((script) => script.problems.length > 0);
  const tests = failing.map(({ title = "Untitled", line, problems }) => ({
    code: "test",
    line,
    message: `The test "${title}" fails: ${problems.join("; ")}`,
  }));
  return [...problems, ...tests];
}

interface Props {
  faults: readonly Fault[];
  onGo(line: number, column?: number): void;
}

export function Faults({ faults, onGo }: Props): ReactNode {
  return (
    <ul className="plain faults">
      {faults.map(({ line, column, message }, at) => (
        <li key={at}>
          <button type="button" className="small" onClick={() => onGo(line, column)}>
            Line {line}
            {column !== undefined && `, column ${column}`}
          </button>
          <span className="typed">{message}</span>
        </li>
      ))}
    </ul>
  );
}
