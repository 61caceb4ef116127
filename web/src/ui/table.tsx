import type { ReactNode } from "react";

/** A table too wide for a phone scrolls by itself, and the page does not. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section className="scrolls" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}
