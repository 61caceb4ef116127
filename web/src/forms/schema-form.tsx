import { type FormEvent, type ReactNode, useState } from "react";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { Keys } from "./collections.tsx";
import { faultAt, faultOf } from "./fault.ts";
import { type Path, propertiesOf, type Schema, type Values } from "./schema.ts";

interface Layout {
  schema: Schema;
  /** Where these values stand in what is sent, such as ["fighters", 0]. */
  under?: Path;
  omit?: readonly string[];
  /** The keys to show at once, beside the required ones. The rest fold away under `more`. */
  first?: readonly string[];
  more?: string;
  /** Words to offer in a key's text fields, such as the roster's names. */
  suggest?(key: string): readonly string[] | undefined;
}

interface FieldsProps extends Layout {
  /** Only what has been filled in: a key that is left out takes its default. */
  value: Values;
  onChange(value: Values): void;
  /** A refusal. It is shown here if it is about one of these fields. */
  error?: unknown;
}

function shownOf({ schema, omit = [] }: Layout): [string, Schema][] {
  return (propertiesOf(schema) ?? []).filter(([name]) => !omit.includes(name));
}

/** Whether the fields will show this refusal themselves. */
export function isAtField(error: unknown, layout: Layout): boolean {
  return shownOf(layout).some(([name]) => faultAt(faultOf(error, layout.under), name));
}

/** The fields of an object's schema, for a form of your own. */
export function SchemaFields({ value, onChange, error, ...layout }: FieldsProps): ReactNode {
  const { schema, under, first, more = "More", suggest } = layout;
  const all = shownOf(layout);
  const atOnce = all.filter(([name]) => first === undefined || first.includes(name) || schema.required?.includes(name));
  const rest = all.filter((property) => !atOnce.includes(property));
  const shared = {
    schema,
    value,
    suggest,
    fault: faultOf(error, under),
    onChange: (next: unknown) => onChange(next as Values),
  };
  const filled = rest.filter(([name]) => Object.hasOwn(value, name)).length;
  return (
    <>
      {atOnce.length > 0 && <Keys {...shared} properties={atOnce} />}
      {rest.length > 0 && (
        <details className="fold">
          <summary>
            {more} {filled > 0 && <span className="badge">{filled} set</span>}
          </summary>
          <Keys {...shared} properties={rest} />
        </details>
      )}
    </>
  );
}

interface FormProps extends Layout {
  initial?: Values;
  /** The words on the button. */
  submit: string;
  /** What it throws is shown at its field, or else over the button. What was typed stays. */
  onSubmit(values: Values): unknown;
  /** More controls, after the fields. */
  children?: ReactNode;
}

export function SchemaForm({ initial = {}, submit, onSubmit, children, ...layout }: FormProps): ReactNode {
  const [values, setValues] = useState(initial);
  const { run, busy, error } = useAction(onSubmit);
  function send(event: FormEvent): void {
    event.preventDefault();
    void run(values);
  }
  return (
    <form className="stack" onSubmit={send}>
      <SchemaFields {...layout} value={values} onChange={setValues} error={error} />
      {children}
      {!isAtField(error, layout) && <Problem error={error} />}
      <button type="submit" className="primary" aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}
