import type { ReactNode } from "react";
import { Copyable } from "../ui/copy.tsx";
import { Time } from "../ui/time.tsx";

export interface IssuedLink {
  link: string;
  expiresAt: string;
}

export function Issued({ label, link, expiresAt }: IssuedLink & { label: string }): ReactNode {
  return (
    <div className="notice good stack">
      <Copyable label={label} text={link} />
      <p>
        Copy it now, and send it to one person in private: it is not shown again. It works once, until{" "}
        <Time at={expiresAt} />.
      </p>
    </div>
  );
}
