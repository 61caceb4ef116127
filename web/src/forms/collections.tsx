import { type ReactNode, useState } from "react";
import { faultAt } from "./fault.ts";
import { Group } from "./field.tsx";
import { asSchema, blankOf, isValues, propertiesOf, type Schema, withKey } from "./schema.ts";
import { hintOf, Value, type ValueProps } from "./value.tsx";
import { labelOf } from "./wording.ts";

type KeysProps = Pick<ValueProps, "schema" | "value" | "onChange" | "fault"> & {
  properties: [string, Schema][];
  suggest?(key: string): readonly string[] | undefined;
};

export function Keys({ schema, properties, value, onChange, fault, suggest }: KeysProps): ReactNode {
  const values = isValues(value) ? value : {};
  const defaults = isValues(schema.default) ? schema.default : {};
  return (
    <div className="fields">
      {properties.map(([name, part]) => (
        <Value
          key={name}
          schema={Object.hasOwn(defaults, name) ? { ...part, default: defaults[name] } : part}
          label={part.title ?? labelOf(name)}
          required={schema.required?.includes(name) ?? false}
          value={Object.hasOwn(values, name) ? values[name] : undefined}
          onChange={(next) => onChange(withKey(values, name, next))}
          fault={faultAt(fault, name)}
          suggestions={suggest?.(name)}
        />
      ))}
    </div>
  );
}

export function ObjectValue({ schema, label, required, value, onChange, fault, suggestions }: ValueProps): ReactNode {
  const properties = propertiesOf(schema) ?? [];
  const own = properties.some(([name]) => faultAt(fault, name)) ? undefined : fault;
  const change = (next: unknown): void => onChange(required || Object.keys(next ?? {}).length > 0 ? next : undefined);
  return (
    <Group label={label} hint={hintOf(schema)} fault={own} folded={!required && value === undefined}>
      <Keys {...{ schema, properties, value, fault }} onChange={change} suggest={() => suggestions} />
    </Group>
  );
}

export function ListValue({ schema, label, required, value, onChange, fault, suggestions }: ValueProps): ReactNode {
  const given = value ?? schema.default;
  const items: unknown[] = Array.isArray(given) ? given : [];
  const each = asSchema(schema.items);
  const change = (next: unknown[]): void =>
    onChange(next.length === 0 && !required && schema.default === undefined ? undefined : next);
  if (each.enum !== undefined && schema.ordered !== true && !schema.prefixItems) {
    return (
      <Group label={label} hint={hintOf(schema)} fault={fault}>
        <div className="row">
          {each.enum.map((word) => (
            <label key={String(word)} className="option">
              <input
                type="checkbox"
                checked={items.includes(word)}
                onChange={({ target }) => change(target.checked ? [...items, word] : items.filter((it) => it !== word))}
              />
              {labelOf(String(word))}
            </label>
          ))}
        </div>
      </Group>
    );
  }
  const parts = schema.prefixItems?.map(asSchema) ?? items.map(() => each);
  const own = parts.some((_, index) => faultAt(fault, index)) ? undefined : fault;
  return (
    <Group label={label} hint={hintOf(schema)} fault={own}>
      {[...parts.entries()].map(([index, part]) => (
        <div key={index} className="item">
          <Value
            {...{ schema: part, label: `${label} ${index + 1}`, required: true, suggestions }}
            value={items[index]}
            onChange={(next) => change(parts.map((it, at) => (at === index ? next : items[at]) ?? blankOf(it)))}
            fault={faultAt(fault, index)}
          />
          {!schema.prefixItems && (
            <Remove what={`${label} ${index + 1}`} remove={() => change(items.toSpliced(index, 1))} />
          )}
        </div>
      ))}
      {!schema.prefixItems && items.length < (schema.maxItems ?? Infinity) && (
        <button type="button" className="small add" onClick={() => change([...items, blankOf(each)])}>
          Add to {label.toLowerCase()}
        </button>
      )}
    </Group>
  );
}

/** Values under names of the user's own. */
export function TableValue({ schema, label, value, onChange, fault }: ValueProps): ReactNode {
  const [name, setName] = useState("");
  const given = value ?? schema.default;
  const values = isValues(given) ? given : {};
  const each = asSchema(schema.additionalProperties);
  function add(): void {
    if (name.trim() !== "") onChange({ [name.trim()]: blankOf(each), ...values });
    setName("");
  }
  const own = Object.keys(values).some((key) => faultAt(fault, key)) ? undefined : fault;
  return (
    <Group label={label} hint={hintOf(schema)} fault={own}>
      {Object.entries(values).map(([key, item]) => (
        <div key={key} className="item">
          <Value
            {...{ schema: each, label: key, required: true, value: item, fault: faultAt(fault, key) }}
            onChange={(next) => onChange(withKey(values, key, next ?? blankOf(each)))}
          />
          <Remove what={key} remove={() => onChange(withKey(values, key, undefined))} />
        </div>
      ))}
      <div className="item">
        <label>
          A name to add to {label.toLowerCase()}
          <input value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <button type="button" className="small" onClick={add}>
          Add
        </button>
      </div>
    </Group>
  );
}

export function Remove({ what, remove }: { what: string; remove(): void }): ReactNode {
  return (
    <button type="button" className="small quiet" aria-label={`Remove ${what}`} onClick={remove}>
      Remove
    </button>
  );
}
