import type { ReactNode } from "react";
import { makePlace, type Place } from "../../../src/basics/refusal.ts";

export function Loading({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <p className="loading row" role="status">
      {children}
    </p>
  );
}

/** Says what would be here, and how to get it. */
export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty stack">
      <strong>{title}</strong>
      {children && <div className="muted">{children}</div>}
    </div>
  );
}

type Cause = Partial<Place> & { message?: string; place?: Place };

/** Why something failed, and where. Nothing while there is no error. */
export function Problem({ error, retry }: { error: unknown; retry?: (() => unknown) | undefined }): ReactNode {
  if (!error) return null;
  const cause: Cause = typeof error === "object" ? error : { message: String(error) };
  const place = makePlace(cause.place ?? cause);
  return (
    <div className="notice bad spread" role="alert">
      <p className="typed">
        {place && <strong>At {place}: </strong>}
        {cause.message ?? "Something went wrong."}
      </p>
      {retry && (
        <button type="button" className="small" onClick={() => retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

interface Awaited<Data> {
  answer: { data?: Data | undefined; error?: unknown; mutate(): unknown };
  children(data: Data): ReactNode;
}

/** What has been shown stays when a later request fails, so that a form in it keeps what was typed. */
export function Loaded<Data>({ answer: { data, error, mutate }, children }: Awaited<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? <Problem error={error} retry={mutate} /> : <Loading />;
}
