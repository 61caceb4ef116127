import type { Transcript } from "./post.ts";

/** One file, decoded, with "\n" line ends. */
export interface Page {
  text: string;
  /** Only when there are several files. */
  file?: string;
}

/** Where a forum skin keeps the parts of a post, as CSS selectors. */
export interface Selectors {
  post?: string | undefined;
  author?: string | undefined;
  date?: string | undefined;
  body?: string | undefined;
  quote?: string | undefined;
  skip?: string | undefined;
}

/** What a community says about its own transcripts, in its house rules. */
export interface HouseFormats {
  /** The names that its dice bots post under, beside the ones we know. */
  bots?: string[] | undefined;
  /** Its bot's roll lines, as templates: "{roller} throws {dice} and gets {faces}". */
  rollPatterns?: string[] | undefined;
  selectors?: Selectors | undefined;
  /** Its rules have exploding dice. Under any others, the extra faces would pass for dice that were asked for. */
  exploding?: boolean | undefined;
}

export interface ReadSettings extends HouseFormats {
  /** The IANA zone of times that print none. UTC without it. */
  timezone?: string | undefined;
}

/** One kind of container. Adding a format is one of these, and one line in `formats.ts`. */
export interface Reader {
  /** Looks at as little of the page as it can: every reader is asked until one says yes. */
  recognises(page: Page, settings: ReadSettings): boolean;
  /** The pages are parts of one log or thread. */
  read(pages: readonly Page[], settings: ReadSettings): Transcript;
}
