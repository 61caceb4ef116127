import { type ReactNode, useState } from "react";
import { ListValue, ObjectValue, TableValue } from "./collections.tsx";
import { asNumber, asText, Picker, Typed } from "./controls.tsx";
import type { Fault } from "./fault.ts";
import { Field } from "./field.tsx";
import { blankOf, branchesOf, hasShape, isNumeric, propertiesOf, type Schema } from "./schema.ts";
import { branchLabel, inWords, rangeOf } from "./wording.ts";

export interface ValueProps {
  schema: Schema;
  label: string;
  required: boolean;
  /** Undefined while it is left to its default. */
  value: unknown;
  onChange(value: unknown): void;
  fault: Fault | undefined;
  suggestions?: readonly string[] | undefined;
}

export function hintOf(schema: Schema): ReactNode {
  const text = [schema.description?.replaceAll("`", ""), rangeOf(schema)].filter(Boolean).join(" ");
  if (schema.assumed !== true) return text;
  return (
    <>
      {text} <span className="badge warn">Assumed default</span>
    </>
  );
}

function unsetLabel({ schema, required }: ValueProps): string {
  if (schema.default !== undefined) return `Default: ${inWords(schema.default)}`;
  return required ? "Choose…" : "Not set";
}

/** The control that suits a schema. */
export function Value(props: ValueProps): ReactNode {
  const { schema } = props;
  const branches = branchesOf(schema);
  if (branches.every((branch) => isNumeric(branch) || branch.type === "string")) return <Scalar {...props} />;
  if (branches.length > 1 || branches[0] !== schema || "const" in schema) return <OneOf {...props} />;
  if (schema.type === "boolean") return <YesOrNo {...props} />;
  if (schema.type === "array") return <ListValue {...props} />;
  if (schema.type === "object") return propertiesOf(schema) ? <ObjectValue {...props} /> : <TableValue {...props} />;
  return <Anything {...props} />;
}

function Scalar({ schema, label, required, value, onChange, fault, suggestions }: ValueProps): ReactNode {
  const unsigned = isNumeric(schema) && (schema.minimum ?? -1) >= 0;
  return (
    <Field label={label} hint={hintOf(schema)} fault={fault}>
      {(wiring) => (
        <Typed
          {...{ ...wiring, value, onChange, "aria-required": required }}
          suggestions={suggestions ?? schema.examples?.map(String)}
          read={branchesOf(schema).some(isNumeric) ? asNumber : asText}
          // A phone's number pad has no minus sign.
          inputMode={unsigned ? (schema.type === "integer" ? "numeric" : "decimal") : undefined}
          placeholder={schema.default === undefined ? undefined : inWords(schema.default)}
          long={(schema.maxLength ?? 0) > 1000}
        />
      )}
    </Field>
  );
}

function YesOrNo(props: ValueProps): ReactNode {
  const { schema, label, value, onChange, fault } = props;
  // With no default, saying nothing is not the same as saying no.
  if (schema.default === undefined) return <OneOf {...props} schema={{ ...schema, enum: [true, false] }} />;
  return (
    <Field label={label} hint={hintOf(schema)} fault={fault} tick>
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={(value ?? schema.default) === true}
          onChange={({ target }) => onChange(target.checked === schema.default ? undefined : target.checked)}
        />
      )}
    </Field>
  );
}

function OneOf(props: ValueProps): ReactNode {
  const { schema, label, value, onChange, fault } = props;
  const branches = branchesOf(schema);
  const [last, setLast] = useState(-1);
  // Half-typed text may look like another branch, or like none.
  const open = branches[last];
  const kept = open && !("const" in open) && (typeof value === "string" ? blankOf(open) === "" : hasShape(open, value));
  const picked = kept ? last : branches.findIndex((branch) => hasShape(branch, value));
  const branch = branches[picked];
  const inner = branch !== undefined && !("const" in branch);
  function pick(index: number): void {
    setLast(index);
    onChange(branches[index] && blankOf(branches[index]));
  }
  function fill(next: unknown): void {
    setLast(picked);
    onChange(next ?? blankOf(branch ?? {}));
  }
  return (
    <div className={inner ? "one-of wide" : "one-of"}>
      <Field label={label} hint={hintOf(schema)} fault={inner ? undefined : fault}>
        {(wiring) => (
          <Picker
            {...wiring}
            labels={branches.map(branchLabel)}
            picked={picked}
            onPick={pick}
            none={unsetLabel(props)}
          />
        )}
      </Field>
      {inner && <Value key={picked} {...props} schema={branch} label={`${label}: your own`} required onChange={fill} />}
    </div>
  );
}

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return asText(text);
  }
}

/** A schema that says nothing of its value's shape. */
function Anything({ schema, label, value, onChange, fault }: ValueProps): ReactNode {
  const write = (shown: unknown): string => (typeof shown === "string" ? shown : JSON.stringify(shown));
  return (
    <Field label={label} hint={hintOf(schema)} fault={fault}>
      {(wiring) => <Typed {...wiring} value={value} onChange={onChange} read={asJson} write={write} />}
    </Field>
  );
}
