import type { ReactNode } from "react";
import { usePath } from "../shell/location.ts";

/** Links to the pages of one thing. The longest that leads to this page is marked. */
export function Tabs({ label, links }: { label: string; links: [path: string, text: ReactNode][] }): ReactNode {
  const here = `${usePath()}/`;
  const [current] = links
    .map(([path]) => path)
    .filter((path) => here.startsWith(`${path}/`))
    .sort((one, other) => other.length - one.length);
  return (
    <nav className="tabs row" aria-label={label}>
      {links.map(([path, text]) => (
        <a key={path} href={`#${path}`} aria-current={path === current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
