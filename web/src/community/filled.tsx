import { type ReactNode, use, useState } from "react";
import { api } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { asSchema, propertiesOf, type Values } from "../forms/schema.ts";
import { SchemaFields } from "../forms/schema-form.tsx";
import { Deed, Refused, type Typed } from "../ui/asking.tsx";
import { Input } from "../ui/inputs.tsx";
import type { LedgerPage } from "./answers.ts";
import { namesOf, useHall } from "./hall.tsx";

type Props = Omit<Parameters<typeof SchemaFields>[0], "value" | "onChange" | "error"> & {
  name: string;
  initial?: Values | undefined;
};

/** A schema's fields inside a `Form`. `valuesIn` reads them back by the same name. */
export function Filled({ name, initial = {}, ...layout }: Props): ReactNode {
  const [value, setValue] = useState(initial);
  return (
    <>
      <SchemaFields {...layout} value={value} onChange={setValue} error={use(Refused)} />
      <input type="hidden" name={name} value={JSON.stringify(value)} />
    </>
  );
}

export function valuesIn(typed: Typed, name: string): Values {
  return JSON.parse(typed(name) || "{}");
}

export const linesIn = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

export function useShared(): ReturnType<typeof usePages<LedgerPage>> {
  const { at } = useHall();
  return usePages<LedgerPage>(`${at}/books?shared=true&limit=200`, { all: true });
}

/** The characters, groups and territories that the community has so far. */
export function useKnownNames(): Record<"character" | "group" | "place", string[]> {
  const { active, rules } = useHall();
  const pages = useShared().data ?? [];
  const groupKeys = (propertiesOf(rules.sheet) ?? []).filter(([, { names }]) => names === "group");
  const groups = [
    ...active.flatMap(({ sheet }) => groupKeys.map(([key]) => sheet[key])),
    ...pages.map(({ group }) => group),
  ];
  const distinct = (names: unknown[]): string[] => [...new Set(names.filter((name) => typeof name === "string"))];
  return { character: namesOf(active), group: distinct(groups), place: distinct(pages.map(({ place }) => place)) };
}

/** The same fields, offering the community's own names wherever one is asked for. */
export function FilledWithNames(props: Props): ReactNode {
  const known: Partial<Record<string, string[]>> = useKnownNames();
  function suggest(key: string): string[] | undefined {
    const field = asSchema(props.schema.properties?.[key]);
    return known[String(field.names ?? asSchema(field.items).names)];
  }
  return <Filled suggest={suggest} {...props} />;
}

export function Reason({ label = "Reason", optional }: { label?: string; optional?: boolean }): ReactNode {
  return (
    <Input
      label={label}
      name="reason"
      required={!optional}
      maxLength={1000}
      autoComplete="off"
      hint="It goes in the log, which every member can read."
    />
  );
}

export function Moment(input: { label: string; name: string; hint?: string }): ReactNode {
  const { timezone } = useHall().community;
  return <Input {...input} type="datetime-local" hint={`${input.hint ?? ""} By the clocks of ${timezone}.`} />;
}

interface HideProps {
  kind: "dispute" | "transcript" | "scene" | "challenge" | "character";
  id: string;
  label: string;
  after?(): void;
}

/** For words that nobody should have to read. */
export function Hide({ kind, id, label, after }: HideProps): ReactNode {
  const { at, may } = useHall();
  const send = (typed: Typed): Promise<void> =>
    api("POST", `${at}/hidden-texts`, { body: { kind, id, reason: typed("reason") } }).then(after);
  return (
    may("staff") && (
      <Deed label={label} className="quiet" danger send={send}>
        <p>This is for abuse, and cannot be undone.</p>
        <Reason />
      </Deed>
    )
  );
}
