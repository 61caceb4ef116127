import { type FormEvent, type ReactNode, useState } from "react";
import type { Offer } from "../../../../src/referee/offer.ts";
import { faultOf } from "../../forms/fault.ts";
import { stepOf } from "../../forms/offer.ts";
import { OfferFields } from "../../forms/offer-fields.tsx";
import { type Values, withKey } from "../../forms/schema.ts";
import { Problem } from "../../ui/states.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Move } from "../bout.ts";

/** What has been filled in, for each offer. */
export type Filled = Record<string, Values>;

const keyOf = (offer: Offer): string => JSON.stringify([offer.do, offer.label, offer.fixed]);
const asks = ({ fields = [] }: Offer): boolean => fields.some((field) => !field.optional);

interface Props {
  offers: Offer[];
  filled: Filled;
  onFill(filled: Filled): void;
  onTake(step: Move["step"], offer: Offer): unknown;
  /** More to ask before an offer is confirmed. */
  beside?(offer: Offer): ReactNode;
}

/**
 * A button for each offer. One that the fight waits for, and that asks nothing, is taken at a tap.
 * Any other opens first, so that nobody forfeits by a slip of the thumb.
 */
export function Choices({ offers, filled, onFill, onTake, beside }: Props): ReactNode {
  const [openKey, setOpenKey] = useState<string>();
  const [tried, setTried] = useState<string>();
  const [mended, setMended] = useState<unknown>();
  const { run, busy, error } = useAction(async (offer: Offer) => {
    setTried(keyOf(offer));
    await onTake(stepOf(offer, filled[keyOf(offer)] ?? {}), offer);
    setOpenKey(undefined);
  });
  const due = offers.filter((offer) => !offer.optional);
  const [lone] = due.length === 1 ? due.filter(asks) : [];
  const open = offers.find((offer) => keyOf(offer) === openKey);
  const faulty = offers.find((offer) => keyOf(offer) === tried);
  const atField = faulty?.fields?.some(({ name }) => faultOf(error, [name]));
  const problem = !atField && <Problem error={error} />;

  const fields = (offer: Offer): ReactNode => (
    <OfferFields
      offer={offer}
      value={filled[keyOf(offer)] ?? {}}
      onChange={(values) => {
        setMended(error);
        onFill(withKey(filled, keyOf(offer), values) as Filled);
      }}
      error={offer === faulty && error !== mended ? error : undefined}
    />
  );
  const form = (offer: Offer): ReactNode => (
    <form
      key={keyOf(offer)}
      className={offer === lone ? "stack" : "stack opened"}
      aria-label={offer.label}
      onSubmit={(event: FormEvent) => {
        event.preventDefault();
        void run(offer);
      }}
    >
      {fields(offer)}
      {beside?.(offer)}
      <button type="submit" className="primary" aria-disabled={busy}>
        {offer === lone ? offer.label : `Confirm: ${offer.label}`}
      </button>
    </form>
  );
  const button = (offer: Offer): ReactNode => {
    const atOnce = !offer.optional && !asks(offer);
    return (
      <button
        key={keyOf(offer)}
        type="button"
        className={offer.optional ? "small" : "primary"}
        aria-disabled={busy}
        aria-expanded={atOnce ? undefined : offer === open}
        onClick={({ detail }) => {
          // The second half of a double click would fall on the next move.
          if (detail > 1) return;
          if (atOnce) void run(offer);
          else setOpenKey(offer === open ? undefined : keyOf(offer));
        }}
      >
        <span>
          {offer.label}
          {!atOnce && <span aria-hidden="true">…</span>}
        </span>
      </button>
    );
  };
  const optional = offers.filter((offer) => offer.optional);
  return (
    <div className="choices stack">
      {lone ? form(lone) : due.length > 0 && <div className="row due">{due.map(button)}</div>}
      {open && !open.optional && open !== lone && form(open)}
      {!open?.optional && problem}
      {due
        .filter((offer) => offer.fields?.length && !asks(offer))
        .map((offer) => (
          <details key={keyOf(offer)} className="fold hint" open={filled[keyOf(offer)] !== undefined}>
            <summary>Options for “{offer.label}”</summary>
            {fields(offer)}
          </details>
        ))}
      {optional.length > 0 && <div className="row">{optional.map(button)}</div>}
      {open?.optional && form(open)}
      {open?.optional && problem}
    </div>
  );
}

/** The same, for deeds whose half-filled forms need not outlast the page. */
export function Deeds({ offers, onTake }: Pick<Props, "offers" | "onTake">): ReactNode {
  const [filled, setFilled] = useState<Filled>({});
  async function take(step: Move["step"], offer: Offer): Promise<void> {
    await onTake(step, offer);
    setFilled({});
  }
  return <Choices offers={offers} filled={filled} onFill={setFilled} onTake={take} />;
}
