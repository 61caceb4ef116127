import { type ReactNode, useState } from "react";
import type { ListField } from "../../../src/referee/offer.ts";
import { Remove } from "./collections.tsx";
import type { Fault } from "./fault.ts";
import { Group } from "./field.tsx";
import { budgetsLeft, itemsOf } from "./offer.ts";
import { labelOf } from "./wording.ts";

type Item = ListField["choices"][number];

/** More buttons than this are hard to scan. */
const MOST_BUTTONS = 12;
const SMALLEST_FAMILY = 4;

const stemOf = (label: string): string => label.replace(/\d+/g, "");

/** Choices that differ only in a figure, such as a spell at each cost, share one drop-down list. */
function familiesOf(choices: Item[]): Item[][] {
  const byStem = new Map<string, Item[]>();
  for (const choice of choices) {
    const stem = stemOf(choice.label);
    byStem.set(stem, [...(byStem.get(stem) ?? []), choice]);
  }
  const families = [...byStem.values()].flatMap((some) =>
    some.length < SMALLEST_FAMILY ? some.map((one) => [one]) : [some],
  );
  return families.length > MOST_BUTTONS ? [choices] : families;
}

interface FamilyProps {
  family: Item[];
  affordable(item: Item): boolean;
  add(item: Item): void;
}

function Family({ family, affordable, add }: FamilyProps): ReactNode {
  const [picked, setPicked] = useState<number>();
  // Of choices that differ in a figure, the greatest that can be paid for is the usual one.
  const graded = family.every(({ label }) => stemOf(label) === stemOf(family[0]?.label ?? ""));
  const usual = graded ? (family.findLast(affordable) ?? family.at(-1)) : family[0];
  const item = (family[picked ?? -1] ?? usual) as Item;
  const adding = {
    className: "small",
    "aria-disabled": !affordable(item),
    onClick: () => affordable(item) && add(item),
  };
  if (family.length === 1) {
    return (
      <button type="button" {...adding}>
        {item.label.startsWith("+") ? item.label : `+ ${item.label}`}
      </button>
    );
  }
  return (
    <div className="family">
      <select
        aria-label={`${family[0]?.label}, or the like`}
        value={family.indexOf(item)}
        onChange={({ target }) => setPicked(Number(target.value))}
      >
        {[...family.entries()].map(([index, each]) => (
          <option key={index} value={index} disabled={!affordable(each)}>
            {each.label}
          </option>
        ))}
      </select>
      <button type="button" aria-label={`Add ${item.label}`} {...adding}>
        + Add
      </button>
    </div>
  );
}

interface Props {
  field: ListField & { label: string };
  value: unknown;
  onChange(value: unknown): void;
  fault: Fault | undefined;
}

/** Several choices in order, with what is left of each budget. */
export function OfferList({ field, value, onChange, fault }: Props): ReactNode {
  const items = itemsOf(field, value);
  const left = budgetsLeft(field, items);
  const affordable = ({ costs }: Item): boolean =>
    items.length < field.max && left.every(([name, some]) => (costs?.[name] ?? 0) <= some);
  const values = items.map((item) => item.value);
  // A budget of one only stops a choice from being made twice.
  const budgets = left
    .filter(([name]) => field.budgets[name] !== 1)
    .map(([name, some]) => `${labelOf(name)} left: ${some}.`);
  const count = `${items.length} of ${field.min === field.max ? "" : "up to "}${field.max} chosen.`;
  return (
    <Group label={field.label} hint={<output>{[count, ...budgets].join(" ")}</output>} fault={fault}>
      <div className="row">
        {familiesOf(field.choices).map((family) => (
          <Family
            key={JSON.stringify(family[0]?.value)}
            family={family}
            affordable={affordable}
            add={(item) => onChange([...values, item.value])}
          />
        ))}
      </div>
      {items.length > 0 && (
        <ol className="chosen">
          {[...items.entries()].map(([index, { label }]) => (
            <li key={index}>
              {label} <Remove what={`${index + 1}: ${label}`} remove={() => onChange(values.toSpliced(index, 1))} />
            </li>
          ))}
        </ol>
      )}
    </Group>
  );
}
