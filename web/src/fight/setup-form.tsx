import { type FormEvent, type ReactNode, useMemo } from "react";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { keysOf } from "../../../src/reports/reference.ts";
import { Remove } from "../forms/collections.tsx";
import { faultOf } from "../forms/fault.ts";
import { Field, Group } from "../forms/field.tsx";
import { type Schema, schemaOfKeys, type Values, withKey } from "../forms/schema.ts";
import { isAtField, SchemaFields } from "../forms/schema-form.tsx";
import { labelOf } from "../forms/wording.ts";
import { Problem } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { useStored } from "../ui/use-stored.ts";

/** A fight script without its rulebook and its steps. */
export interface Plan extends Values {
  type: string;
  terms: Values;
  options: Values;
  fighters: Values[];
}

/** A sheet or terms with no more keys than this is shown whole. */
const FEW_KEYS = 6;

/** As in any quick fight, there is no word minimum. */
const UNLESS_AGREED = { minWords: 0 };

function schemasOf({ sheet, terms, options }: Rulebook): Record<"sheet" | "terms" | "options", Schema> {
  const own = schemaOfKeys(keysOf(sheet));
  const properties = { name: { type: "string" as const }, ...own.properties };
  return {
    sheet: { ...own, properties, required: ["name", ...(own.required ?? [])] },
    terms: { ...schemaOfKeys(keysOf(terms)), default: UNLESS_AGREED },
    options: schemaOfKeys(keysOf(options)),
  };
}

const keysIn = (schema: Schema): string[] => Object.keys(schema.properties ?? {});
const known = (values: Values, schema: Schema): Values =>
  Object.fromEntries(Object.entries(values).filter(([key]) => keysIn(schema).includes(key)));

interface Props {
  rulebook: Rulebook;
  /** `how` is the value of the button that was pressed. What it throws is shown at its field. */
  onStart(plan: Plan, how: string): unknown;
  /** A form that is not for a real fight keeps a plan of its own, and starts with one that is filled in. */
  keptAs?: string;
  initial?: Plan;
  /** For buttons outside it. */
  formId?: string;
  /** The buttons that send it. */
  children?: ReactNode;
}

/** The type, the fighters, the terms and the house rules of a new fight. What is typed is kept for the next one. */
export function SetupForm({ rulebook, onStart, keptAs, initial, formId, children }: Props): ReactNode {
  const { id, types, usual, official } = rulebook;
  const schemas = useMemo(() => schemasOf(rulebook), [rulebook]);
  const blank = usual?.sheet ?? {};
  const [kept, keep] = useStored<Plan>(
    keptAs ?? `plan ${id}`,
    initial ?? { type: "", terms: {}, options: {}, fighters: [blank, blank] },
  );
  // A rulebook that is being written may have lost a key since.
  const plan: Plan = {
    ...(official !== undefined && { [official]: kept[official] }),
    type: Object.hasOwn(types, kept.type) ? kept.type : (Object.keys(types)[0] ?? ""),
    terms: known(kept.terms, schemas.terms),
    options: known(kept.options, schemas.options),
    fighters: kept.fighters.map((fighter) => known(fighter, schemas.sheet)),
  };
  const change = (key: string, value: unknown): void => keep(withKey(plan, key, value) as Plan);
  const { run, error } = useAction((how: string) =>
    onStart({ ...plan, terms: { ...known(UNLESS_AGREED, schemas.terms), ...plan.terms } }, how),
  );
  function send(event: FormEvent): void {
    event.preventDefault();
    void run(((event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null)?.value ?? "");
  }
  const firstOf = (schema: Schema, keys: readonly string[] | undefined): readonly string[] =>
    keys ?? keysIn(schema).slice(0, FEW_KEYS);
  const part = (key: "terms" | "options") => ({
    schema: schemas[key],
    under: [key],
    value: plan[key],
    onChange: (value: Values) => change(key, value),
    error,
  });
  const sheetAt = (index: number) => ({ schema: schemas.sheet, under: ["fighters", index] });
  const layouts = [part("terms"), part("options"), ...plan.fighters.map((_, index) => sheetAt(index))];
  return (
    <form id={formId} className="stack" onSubmit={send}>
      {Object.keys(types).length > 1 && (
        <Field label="Type of fight" hint={types[plan.type]?.replaceAll("`", "")}>
          {(wiring) => (
            <select {...wiring} value={plan.type} onChange={({ target }) => change("type", target.value)}>
              {Object.keys(types).map((type) => (
                <option key={type} value={type}>
                  {labelOf(type)}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      <div className="columns">
        {[...plan.fighters.entries()].map(([index, fighter]) => (
          <Group key={index} label={`Fighter ${index + 1}`}>
            <SchemaFields
              {...sheetAt(index)}
              first={firstOf(schemas.sheet, usual && Object.keys(usual.sheet))}
              more="The rest of the sheet"
              value={fighter}
              onChange={(next) => change("fighters", plan.fighters.with(index, next))}
              error={error}
            />
            {plan.fighters.length > 2 && (
              <Remove
                what={`fighter ${index + 1}`}
                remove={() => change("fighters", plan.fighters.toSpliced(index, 1))}
              />
            )}
          </Group>
        ))}
      </div>
      <button type="button" className="small" onClick={() => change("fighters", [...plan.fighters, blank])}>
        Add a fighter
      </button>
      <SchemaFields {...part("terms")} first={firstOf(schemas.terms, usual?.terms)} more="More terms" />
      <SchemaFields {...part("options")} first={[]} more="House rules" />
      {official !== undefined && (
        <Field label={`The ${official}’s name, if there is one`} fault={faultOf(error, [official])}>
          {(wiring) => (
            <input
              {...wiring}
              value={String(plan[official] ?? "")}
              onChange={({ target }) => change(official, target.value || undefined)}
            />
          )}
        </Field>
      )}
      {!layouts.some((layout) => isAtField(error, layout)) && !faultOf(error, [official ?? ""]) && (
        <Problem error={error} />
      )}
      {children}
    </form>
  );
}
