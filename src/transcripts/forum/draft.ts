import type { Line } from "../html.ts";

export interface Edit {
  date?: string | undefined;
  by?: string | undefined;
}

export interface Quote {
  author?: string | undefined;
  lines: Line[];
}

/** A post as its page shows it, before its dice are read and its dates settled. */
export interface Draft {
  line: number;
  /** The page's own "#7". */
  number?: number | undefined;
  author: string;
  date?: string | undefined;
  edited?: Edit | undefined;
  lines: Line[];
  /** Absent while the quotes are still among the lines, as in pasted text. */
  quotes?: Quote[];
  /** The lines that the board printed, where a player could not have typed them. */
  printed?: ReadonlySet<Line>;
  /** The lines may still end in a signature. */
  signed?: boolean;
}

/** One page of a thread. A file may hold several. */
export interface ThreadPage {
  /** For people: "saved MyBB page". */
  format: string;
  drafts: Draft[];
  /** The page's own current time. */
  now?: string | undefined;
  file?: string | undefined;
  /** Bare posts come with no edit notices. */
  bare?: boolean;
}

export interface Placed extends Draft {
  page: ThreadPage;
}

/** A post's words on one line, so that wrapping and markup make no difference. */
export function wordsOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join(" ");
}

export function textAt(lines: readonly Line[], index: number): string {
  return lines[index]?.text ?? "";
}
