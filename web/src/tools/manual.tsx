import Markdown from "markdown-to-jsx/react";
import { type ReactNode, use } from "react";
import { Table } from "../ui/table.tsx";
import "./tools.css";

const FILES = import.meta.glob<string>("../../../docs/**/*.md", { query: "?raw", import: "default" });
const fileOf = (path: string) => FILES[`../../../docs/${path}.md`];
const fetched = new Map<string, Promise<string>>();

/** A page of the docs, such as "tally", without its title and without the tables that are made from schemas. */
export function useManual(path: string): { title: string; text: string } | undefined {
  const file = fileOf(path);
  if (file === undefined) return undefined;
  if (!fetched.has(path)) fetched.set(path, file());
  const [, title = "", text = ""] =
    /^# (.*)\n([\s\S]*?)(?:<!-- reference -->|$)/.exec(use(fetched.get(path) as Promise<string>)) ?? [];
  return { title, text };
}

/** Where a link from one page of the docs leads in the app. Nowhere, if it is to a file of the project. */
function addressOf(href: string, from: string): string | undefined {
  if (/^https?:/.test(href)) return href;
  const path = new URL(href, `file:///docs/${from}.md`).pathname.replace(/^\/docs\/|\.md$/g, "");
  return path === from || fileOf(path) === undefined ? undefined : `#/help/${path.replaceAll("/", "~")}`;
}

export function Manual({ path, text }: { path: string; text: string }): ReactNode {
  let tables = 0;
  const overrides = {
    a({ href = "", children }: { href?: string; children: ReactNode }): ReactNode {
      const address = addressOf(href, path);
      return address === undefined ? children : <a href={address}>{children}</a>;
    },
    table: ({ children }: { children: ReactNode }) => <Table label={`Table ${++tables}`}>{children}</Table>,
    // A table's empty corner heads nothing.
    th: ({ children }: { children: ReactNode }) => ([children].flat().some(Boolean) ? <th>{children}</th> : <td />),
    img: () => null,
  };
  return (
    <div className="manual prose">
      <Markdown options={{ overrides, disableParsingRawHTML: true, wrapper: null }}>{text}</Markdown>
    </div>
  );
}
