import type { ReactNode } from "react";
import type { Verdict } from "../../../src/referee/verdict.ts";
import type { Ask, Corrections } from "./ask.ts";
import type { Tallied } from "./work/tallied.ts";

interface Props {
  shelf: Tallied["shelf"];
  ask: Ask;
  /** What it was taken to be. */
  verdict?: Verdict | undefined;
  onChange(part: Partial<Ask>): void;
}

const ZONES = Intl.supportedValuesOf("timeZone").filter((zone) => zone !== "UTC");

/** The rulebook, the type and the time zone. */
export default function Kind({ shelf, ask: { corrections }, verdict, onChange }: Props): ReactNode {
  const { rulebook, type, timezone, asOf } = corrections;
  const inUse = shelf.length === 1 ? shelf[0] : shelf.find(({ id }) => id === (rulebook ?? verdict?.rulebook));
  const correct = (corrections: Corrections): void => onChange({ corrections });
  const asRead = (read: string | undefined): string => (read ? `${read} (as read)` : "Work it out");
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <div className="kind">
      <label>
        Rulebook
        <select
          value={rulebook ?? ""}
          // Terms, sheets and answers belong to the rulebook that they were given for.
          onChange={({ target }) =>
            onChange({ corrections: { rulebook: target.value || undefined, timezone, asOf }, answers: [] })
          }
        >
          <option value="">{asRead(rulebook ? undefined : inUse?.name)}</option>
          {shelf.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {inUse && (
        <label>
          Type of fight
          <select
            value={type ?? ""}
            onChange={({ target }) => correct({ ...corrections, type: target.value || undefined })}
          >
            <option value="">{asRead(type ? undefined : verdict?.type)}</option>
            {inUse.types.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        Time zone of the transcript
        <select
          value={timezone ?? ""}
          onChange={({ target }) => correct({ ...corrections, timezone: target.value || undefined })}
        >
          <option value="">UTC</option>
          {own !== "UTC" && <option value={own}>Mine: {own}</option>}
          {ZONES.filter((zone) => zone !== own).map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </select>
      </label>
    </div>
  );
}
