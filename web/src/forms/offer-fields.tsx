import { type ReactNode, useId } from "react";
import type { Field as Asked, Offer } from "../../../src/referee/offer.ts";
import { asNumber, asText, Picker, Typed } from "./controls.tsx";
import { type Fault, faultOf } from "./fault.ts";
import { Field, Group } from "./field.tsx";
import { filling, same } from "./offer.ts";
import { OfferList } from "./offer-list.tsx";
import { type Values, withKey } from "./schema.ts";

/** More choices than this go in a drop-down list. */
const FEW = 12;

interface Props<F> {
  field: F;
  value: unknown;
  onChange(value: unknown): void;
  fault: Fault | undefined;
}

function Choice({ field, value, onChange, fault }: Props<Extract<Asked, { kind: "choice" }>>): ReactNode {
  const name = useId();
  const { label, choices, optional } = field;
  if (choices.length > FEW) {
    return (
      <Field label={label} fault={fault}>
        {(wiring) => (
          <Picker
            {...wiring}
            labels={choices.map((choice) => choice.label)}
            picked={choices.findIndex((choice) => same(choice.value, value))}
            onPick={(index) => onChange(choices[index]?.value)}
            none={optional ? "As usual" : "Choose…"}
          />
        )}
      </Field>
    );
  }
  return (
    <Group label={label} fault={fault}>
      <div className="row">
        {[...(optional ? [{ value: undefined, label: "As usual" }] : []), ...choices].map((choice) => (
          <label key={JSON.stringify([choice.value])} className="option">
            <input
              type="radio"
              name={name}
              checked={same(choice.value, value)}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </Group>
  );
}

function OneField({ field, ...props }: Props<Asked>): ReactNode {
  if (field.kind === "choice") return <Choice field={field} {...props} />;
  if (field.kind === "list") return <OfferList field={field} {...props} />;
  const { value, onChange, fault } = props;
  const number = field.kind === "number" ? field : undefined;
  const but = number?.except?.length ? `, but not ${number.except.join(" or ")}` : "";
  return (
    <Field label={field.label} hint={number && `From ${number.min} to ${number.max}${but}.`} fault={fault}>
      {(wiring) => (
        <Typed
          {...{ ...wiring, value, onChange }}
          read={number ? asNumber : asText}
          inputMode={number && number.min >= 0 ? "numeric" : undefined}
        />
      )}
    </Field>
  );
}

interface OfferProps {
  offer: Offer;
  value: Values;
  onChange(value: Values): void;
  error?: unknown;
}

/** What an offer from `prompt` asks for. `stepOf` makes the step of it. */
export function OfferFields({ offer, value, onChange, error }: OfferProps): ReactNode {
  return offer.fields?.map((field) => (
    <OneField
      key={field.name}
      field={field}
      value={filling(field, value)}
      onChange={(next) => onChange(withKey(value, field.name, next))}
      fault={faultOf(error, [field.name])}
    />
  ));
}
