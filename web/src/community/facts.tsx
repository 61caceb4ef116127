import type { ReactNode } from "react";
import { signed } from "../../../src/basics/wording.ts";
import { asSchema, isValues, type Schema, type Values } from "../forms/schema.ts";
import { inWords, labelOf } from "../forms/wording.ts";
import { Time } from "../ui/time.tsx";

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.]*Z$/;

export function wordsFor(value: unknown): string {
  if (Array.isArray(value) && value.some(isValues)) return value.map(wordsFor).join("; ");
  if (!isValues(value) || typeof value.name !== "string") return inWords(value);
  const { name, ...rest } = value;
  // A kind needs no label, and a bonus reads best as "+3".
  const parts = Object.entries(rest).map(([key, each]) =>
    key === "kind" ? inWords(each) : key === "bonus" ? signed(Number(each)) : inWords({ [key]: each }),
  );
  return parts.length === 0 ? name : `${name} (${parts.join(", ")})`;
}

/** Any value of a sheet, the terms or the books, in words. */
export function Worded({ value }: { value: unknown }): ReactNode {
  if (typeof value === "string" && ISO_TIME.test(value) && !Number.isNaN(Date.parse(value))) return <Time at={value} />;
  return wordsFor(value);
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "object" && Object.keys(value).length === 0);

export function Facts({ of, none }: { of: Values; none?: string }): ReactNode {
  const facts = Object.entries(of).filter(([, value]) => !isBlank(value));
  if (facts.length === 0) return none && <p className="muted">{none}</p>;
  return (
    <dl className="facts">
      {facts.map(([key, value]) => (
        <div key={key}>
          <dt>{labelOf(key)}</dt>
          <dd>
            <Worded value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What a form has keys for. The rest of a sheet holds for one fight alone. */
export function keptOf(values: Values, schema: Schema): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => Object.hasOwn(schema.properties ?? {}, key)));
}

/** The same, without an empty list or a yes or no that is as it would be anyway. */
export function shownOf(values: Values, schema: Schema): Values {
  const saysNothing = (key: string, value: unknown): boolean =>
    isBlank(value) || (typeof value === "boolean" && value === asSchema(schema.properties?.[key]).default);
  return Object.fromEntries(Object.entries(keptOf(values, schema)).filter(([key, value]) => !saysNothing(key, value)));
}
