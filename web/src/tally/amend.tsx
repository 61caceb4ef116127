import type { ReactNode } from "react";
import type { KeyFacts } from "../../../src/reports/reference.ts";
import { schemaOfKeys, type Values } from "../forms/schema.ts";
import { SchemaForm } from "../forms/schema-form.tsx";

interface Props {
  summary: string;
  keys: KeyFacts[];
  /** What the ruling took them to be. */
  taken: Values;
  /** The keys to show at once, beside those that are not at their default. */
  first?: string[];
  onAmend(changed: Values): void;
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The terms, a sheet or the house options as they were taken. Only what the reader changes becomes a correction. */
export function Amend({ summary, keys, taken, first = [], onAmend }: Props): ReactNode {
  if (keys.length === 0) return null;
  const unusual = keys.filter(({ name, default: usual }) => taken[name] !== undefined && !same(taken[name], usual));
  const initial = Object.fromEntries(unusual.map(({ name }) => [name, taken[name]]));
  const atOnce = [...first, ...Object.keys(initial)];
  function submit(values: Values): void {
    const changed = keys.filter(({ name }) => !same(values[name], initial[name]));
    onAmend(Object.fromEntries(changed.map(({ name, default: usual }) => [name, values[name] ?? usual])));
  }
  return (
    <details className="amend">
      <summary>{summary}</summary>
      <SchemaForm
        key={JSON.stringify(initial)}
        schema={schemaOfKeys(keys)}
        initial={initial}
        first={atOnce.length > 0 ? atOnce : undefined}
        submit="Rule again"
        onSubmit={submit}
      />
    </details>
  );
}
