import { createContext, isValidElement, type ReactNode, useId, useRef, useState } from "react";
import { refresh } from "../api/hooks.ts";
import { Problem } from "./states.tsx";
import { useAction } from "./use-action.ts";
import "./asking.css";

/** What a field holds, by its name. An unticked box holds "". */
export type Typed = (name: string) => string;

/** The refusal of the form that a field stands in. */
export const Refused = createContext<unknown>(undefined);

interface FormProps {
  submit: string;
  /** Text or an element that it gives is shown under the button: a word that it worked, or a link to pass on. */
  send(typed: Typed): Promise<unknown>;
  danger?: boolean | undefined;
  /** More buttons. */
  beside?: ReactNode;
  children?: ReactNode;
}

const shownOf = (given: unknown): ReactNode => (typeof given === "string" || isValidElement(given) ? given : undefined);

/** A refusal appears beside the button, and what was typed stays. After a success, the page is read afresh. */
export function Form({ submit, send, danger, beside, children }: FormProps): ReactNode {
  const [outcome, setOutcome] = useState<ReactNode>();
  const { run, busy, error } = useAction(async (data: FormData) => {
    setOutcome(undefined);
    // A refusal often means that things have moved on, so the page is read afresh then too.
    try {
      setOutcome(shownOf(await send((name) => String(data.get(name) ?? ""))));
    } finally {
      await refresh();
    }
  });
  return (
    <form
      className="stack asking"
      // "Saved" is no longer true of what is typed next.
      onChange={() => typeof outcome === "string" && setOutcome(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        void run(new FormData(event.currentTarget));
      }}
    >
      <Refused value={error}>{children}</Refused>
      <Problem error={error} />
      <div className="row">
        <button type="submit" className={danger ? "danger" : "primary"} aria-disabled={busy}>
          {submit}
        </button>
        {beside}
      </div>
      <div className="stack outcome" role="status">
        {typeof outcome === "string" ? <p className="notice good">{outcome}</p> : outcome}
      </div>
    </form>
  );
}

interface DeedProps extends Omit<FormProps, "submit" | "beside"> {
  label: string;
  /** The dialog's heading, and the button's name where several buttons say the same. */
  title?: string;
  submit?: string;
  className?: string;
}

/** A button that asks for the rest in a dialog. Closing that by mistake loses nothing. */
export function Deed({ label, title = label, submit = label, className, send, ...form }: DeedProps): ReactNode {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  // A long list has hundreds of these, so a form is made when it is first wanted, and anew after each success.
  const [made, setMade] = useState(false);
  async function sendAndClose(typed: Typed): Promise<ReactNode> {
    const outcome = shownOf(await send(typed));
    if (outcome) return outcome;
    dialog.current?.close();
    setMade(false);
    return undefined;
  }
  const close = (
    <button type="button" className="quiet" onClick={() => dialog.current?.close()}>
      Close
    </button>
  );
  function show(made: HTMLDialogElement | null): void {
    if (made !== null && made !== dialog.current) made.showModal();
    if (made !== null) dialog.current = made;
  }
  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        aria-label={title.startsWith(label) && title !== label ? title : undefined}
        onClick={() => (made ? dialog.current?.showModal() : setMade(true))}
      >
        {label}
      </button>
      {made && (
        <dialog ref={show} className="card deed" aria-labelledby={heading}>
          <h2 id={heading}>{title}</h2>
          <Form {...form} submit={submit} send={sendAndClose} beside={close} />
        </dialog>
      )}
    </>
  );
}
