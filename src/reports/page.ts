/** A report before it has a format. All its strings are plain text: each format makes them safe in its own way. */
export interface Page {
  headline: string;
  tone: Tone;
  /** The lines under the headline. */
  summary: string[];
  sections: Section[];
}

export type Tone = "good" | "open" | "bad" | "plain";

export interface Section {
  heading: string;
  tone?: Tone;
  rows: Row[];
}

export interface Row {
  /** What the row is about: a fighter, a round, a line. */
  lead?: string | undefined;
  /** One line, or one for each action of a round. */
  lines: string[];
  /** Small print: the rule, or how to answer. */
  aside?: string | undefined;
}

/** Control characters and direction overrides could rewrite a terminal, or make a name read as another. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
}
