import { type ComponentProps, type ReactNode, useId } from "react";
import "./asking.css";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

function Hinted({ label, hint, children }: Labelled & { children(ids: object): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="asked">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}hint` : undefined })}
      {hint && (
        <p className="hint" id={`${id}hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return <Hinted {...{ label, hint }}>{(ids) => <input {...ids} {...input} />}</Hinted>;
}

export function Lines({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Hinted {...{ label, hint }}>{(ids) => <textarea rows={3} {...ids} {...area} />}</Hinted>;
}

type Choice = string | [value: string, text: string];

export function Select({
  label,
  hint,
  choices,
  ...select
}: Labelled & ComponentProps<"select"> & { choices: Choice[] }): ReactNode {
  const options = choices
    .map((choice) => (typeof choice === "string" ? [choice, choice] : choice))
    .map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ));
  return (
    <Hinted {...{ label, hint }}>
      {(ids) => (
        <select {...ids} {...select}>
          {options}
        </select>
      )}
    </Hinted>
  );
}

export function Tick({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="asked">
      <label>
        <input type="checkbox" aria-describedby={hint ? id : undefined} {...input} />
        {label}
      </label>
      {hint && (
        <p className="hint" id={id}>
          {hint}
        </p>
      )}
    </div>
  );
}
