import type { ReactNode } from "react";
import type { AxisKey } from "../../../src/odds/axes.ts";
import { inWords, labelOf } from "../forms/wording.ts";
import { Input } from "../ui/inputs.tsx";

/** One thing to vary, as it was typed. */
export interface Varied {
  key: string;
  values: string;
}

const OWNERS: Record<string, string> = { all: "Everyone", terms: "Terms", options: "House options", "": "The fight" };

function partsOf(key: string): [owner: string, name: string] {
  // A name may have a dot in it too, as "Dr. Bex" has.
  const dot = key.search(/(?:\.[a-z][\w-]*){1,3}$/);
  const owner = key.slice(0, Math.max(0, dot));
  const name = key
    .slice(dot + 1)
    .split(".")
    .map(labelOf)
    .join(" › ");
  return [Object.hasOwn(OWNERS, owner) ? (OWNERS[owner] as string) : owner, name];
}

/** "Asha.ageMonths" as "Asha: Age months". */
export const axisLabel = (key: string): string => partsOf(key).join(": ");

interface Props {
  label: string;
  /** The id of the form that it is sent with. */
  form: string;
  keys: AxisKey[];
  varied: Varied;
  onChange(varied: Varied): void;
}

export function Vary({ label, form, keys, varied, onChange }: Props): ReactNode {
  const chosen = keys.find(({ key }) => key === varied.key);
  const owners = [...new Set(keys.map(({ key }) => partsOf(key)[0]))];
  return (
    <div className="vary">
      <label>
        {label}
        <select value={chosen?.key ?? ""} onChange={({ target }) => onChange({ key: target.value, values: "" })}>
          <option value="">Nothing</option>
          {owners.map((owner) => (
            <optgroup key={owner} label={owner}>
              {keys
                .filter(({ key, whole }) => !whole && partsOf(key)[0] === owner)
                .map(({ key }) => (
                  <option key={key} value={key}>
                    {axisLabel(key)}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {chosen && (
        <Input
          label={`Values of ${axisLabel(chosen.key)}`}
          hint={
            chosen.values
              ? `Leave it empty for all of: ${inWords(chosen.values)}.`
              : "A list such as 2, 3, 5. Or 40..90:10, for 40 to 90 in tens."
          }
          form={form}
          required={chosen.values === undefined}
          value={varied.values}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onChange({ ...varied, values: target.value })}
        />
      )}
    </div>
  );
}
