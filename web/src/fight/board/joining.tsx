import { type ReactNode, useState } from "react";
import { schemaOfKeys, type Values } from "../../forms/schema.ts";
import { SchemaForm } from "../../forms/schema-form.tsx";
import { labelOf } from "../../forms/wording.ts";
import type { Bout, Shown } from "../bout.ts";

/** With no `names` to pick from, anyone may come. */
export function Joining({ join, take }: { join: Shown["you"]["joins"][number]; take: Bout["take"] }): ReactNode {
  const { names, keys, summary } = join;
  const [typed, setTyped] = useState("");
  const as = names.length === 0 || names.includes(typed) ? typed : (names[0] as string);
  const who = { value: as, onChange: ({ target }: { target: { value: string } }) => setTyped(target.value) };
  return (
    <details className="card fold">
      <summary>{labelOf(join.do)} this fight</summary>
      <div className="stack">
        <p className="hint">{summary.replaceAll("`", "")}</p>
        <SchemaForm
          schema={schemaOfKeys(keys)}
          submit={labelOf(join.do)}
          onSubmit={(values: Values) => take({ step: { ...values, do: join.do }, as })}
        >
          {/* biome-ignore lint/a11y/noLabelWithoutControl: either branch is one */}
          <label>
            Who
            {names.length === 0 ? (
              <input {...who} required />
            ) : (
              <select {...who}>
                {names.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            )}
          </label>
        </SchemaForm>
      </div>
    </details>
  );
}
