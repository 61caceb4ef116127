import type { ReactNode } from "react";

interface Props {
  title: string;
  /** For the browser's tab, if not the title. */
  tab?: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  /** Over the title: where the page belongs. */
  above?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, tab = title, lead, above, actions, narrow, children }: Props): ReactNode {
  return (
    <div className={narrow ? "page stack narrow" : "page stack"}>
      <title>{`${tab} · Dicewarden`}</title>
      {above}
      <header className="spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
