import { type ReactNode, useState } from "react";
import type { Wiring } from "./field.tsx";

interface TypedProps extends Wiring {
  value: unknown;
  onChange(value: unknown): void;
  /** The value that some text stands for. */
  read(text: string): unknown;
  write?(value: unknown): string;
  placeholder?: string | undefined;
  inputMode?: "numeric" | "decimal" | undefined;
  suggestions?: readonly string[] | undefined;
  long?: boolean;
}

export const asText = (text: string): unknown => (text === "" ? undefined : text);

/** What is not a number stays text, to be refused by name rather than dropped. */
export function asNumber(text: string): unknown {
  if (text.trim() === "") return undefined;
  if (/^\s*[-+]?[1-9]\d{0,2}(?:[, ]\d{3})+\s*$/.test(text)) return Number(text.replace(/[, ]/g, ""));
  return /^\s*[-+]?(?:\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : text;
}

/** Shows what was typed for as long as it stands for the value, so that "1." can become "1.5". */
export function Typed({ value, onChange, read, write = String, suggestions, long, ...rest }: TypedProps): ReactNode {
  const [typed, setTyped] = useState("");
  const stands = JSON.stringify(read(typed) ?? "") === JSON.stringify(value ?? "");
  const control = {
    ...rest,
    value: stands ? typed : value === undefined ? "" : write(value),
    autoComplete: "off",
    onChange({ target }: { target: { value: string } }): void {
      setTyped(target.value);
      onChange(read(target.value));
    },
  };
  if (long) return <textarea rows={3} {...control} />;
  if (suggestions === undefined) return <input {...control} />;
  return (
    <>
      <input {...control} list={`${rest.id}list`} />
      <datalist id={`${rest.id}list`}>
        {suggestions.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}

interface PickProps extends Wiring {
  labels: readonly string[];
  /** Below 0 while nothing is picked. */
  picked: number;
  onPick(index: number): void;
  /** The words for picking nothing. */
  none: string;
}

export function Picker({ labels, picked, onPick, none, ...wiring }: PickProps): ReactNode {
  return (
    <select {...wiring} value={picked} onChange={({ target }) => onPick(Number(target.value))}>
      <option value={-1}>{none}</option>
      {[...labels.entries()].map(([index, label]) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}
