import type { Fields } from "../../../../src/referee/schema.ts";
import type { Remark, Verdict } from "../../../../src/referee/verdict.ts";
import type { Row, Tone } from "../../../../src/reports/page.ts";
import type { KeyFacts } from "../../../../src/reports/reference.ts";
import type { Fought } from "../../odds/questions.ts";
import type { Failure } from "../../ui/job.ts";
import type { Line } from "./lines.ts";
import type { Scores } from "./scores.ts";

export interface Posts {
  bbcode: string;
  markdown: string;
}

export interface Listed {
  headline: string;
  about: string;
  tone: Tone;
}

export interface ShownFight {
  index: number;
  verdict: Verdict;
  headline: string;
  rulebookName: string;
  officials: Row[];
  posts: Posts;
  lines: Line[];
  /** The lines are the posts as they were read, since the file itself is markup. */
  asRead: boolean;
  keys: Record<"terms" | "sheet" | "options", KeyFacts[]>;
  sheets: Fields[];
  /** The house options that were set. */
  options: Fields;
  /** These are absent while a question is open. */
  scores: Scores | undefined;
  fought: Fought | undefined;
}

export interface Ruled {
  format: string;
  fights: Listed[];
  thread: string | undefined;
  notes: Remark[];
  /** Absent when it would be too long to post. */
  whole: Posts | undefined;
  csv: string;
  shown: ShownFight;
}

/** What the worker answers. */
export interface Tallied {
  /** The rulebooks that could be named. */
  shelf: { id: string; name: string; types: string[] }[];
  ruled?: Ruled;
  /** With the line that it points at, when that is in the transcript. */
  refusal?: Failure & { line?: string | undefined };
}
