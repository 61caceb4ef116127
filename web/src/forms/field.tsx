import { type ReactNode, useEffect, useId, useRef } from "react";
import type { Fault } from "./fault.ts";
import "./forms.css";

export interface Wiring {
  id: string;
  "aria-describedby": string;
  "aria-invalid": true | undefined;
}

interface Props {
  label: string;
  hint?: ReactNode;
  fault?: Fault | undefined;
}

/** Takes the reader to the refusal, opening whatever it is folded away in. */
function Complaint({ fault }: { fault: Fault }): ReactNode {
  const here = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (fault.cause === undefined) return;
    for (let fold = here.current?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
      fold.open = true;
    }
    here.current?.closest(".field, fieldset")?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  }, [fault.cause]);
  return (
    <p ref={here} className="complaint" role="alert">
      {fault.message}
    </p>
  );
}

function Notes({ id, hint, fault }: Omit<Props, "label"> & { id: string }): ReactNode {
  return (
    <div id={id} className="notes">
      {fault && <Complaint fault={fault} />}
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

/** One control, with its label, its explanation and what is wrong with it. */
export function Field(props: Props & { tick?: boolean; children(wiring: Wiring): ReactNode }): ReactNode {
  const { label, hint, fault, tick, children } = props;
  const id = useId();
  return (
    <div className={tick ? "field tick" : "field"}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}notes`, "aria-invalid": fault && true })}
      <Notes id={`${id}notes`} hint={hint} fault={fault} />
    </div>
  );
}

/** Several controls under one name. A `folded` group is closed until it is wanted. */
export function Group({ label, hint, fault, folded, children }: Props & { folded?: boolean; children: ReactNode }) {
  const id = useId();
  // Only at first: emptying its last field must not close it.
  const { current: closed } = useRef(folded);
  const group = (
    <fieldset className="group" aria-describedby={id}>
      <legend className={closed ? "unseen" : undefined}>{label}</legend>
      <Notes id={id} hint={hint} fault={fault} />
      {children}
    </fieldset>
  );
  if (!closed) return group;
  return (
    <details className="fold">
      <summary>{label}</summary>
      {group}
    </details>
  );
}
