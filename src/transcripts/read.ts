import { refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";
import { checkRolls } from "./check.ts";
import { decode, tidy } from "./decode.ts";
import { READERS } from "./formats.ts";
import type { Transcript } from "./post.ts";
import type { Page, Reader, ReadSettings } from "./reader.ts";
import { matchersFor } from "./rolls/matchers.ts";

/** A broken tag can run a name on for pages, and matching a name costs the square of its length. */
const LONGEST_NAME = 200;

interface Given {
  name?: string;
  content: Uint8Array | string;
}

/** Several files are the pages of one thread, or the parts of one log. */
export function readTranscript(files: readonly Given[], settings: ReadSettings = {}): Transcript {
  // A bad house pattern is refused even where no line would try it.
  matchersFor(settings);
  const pages = files.map(({ name, content }, index): Page => {
    const text = typeof content === "string" ? tidy(content, name) : decode(content, name);
    return files.length > 1 ? { text, file: name ?? `file ${index + 1}` } : { text };
  });
  const [reader, ...others] = pages.map((page) => readerOf(page, settings));
  if (!reader) refuse("empty", "There is no transcript to read.");
  const odd = pages[others.findIndex((other) => other !== reader) + 1];
  if (odd !== pages[0]) {
    refuse(
      "mixed-formats",
      `${odd?.file} is not in the same format as ${pages[0]?.file}; save them the same way, or tally them one at a time.`,
    );
  }
  const transcript = reader.read(pages, settings);
  for (const post of transcript.posts) {
    if (post.author.length > LONGEST_NAME) post.author = excerpt(post.author, LONGEST_NAME);
  }
  checkRolls(transcript.posts, pages);
  return transcript;
}

function readerOf(page: Page, settings: ReadSettings): Reader {
  return (
    READERS.find((reader) => reader.recognises(page, settings)) ??
    refuse(
      "unknown-format",
      `${page.file ?? "This"} does not look like a chat log, a Discord channel or a forum thread; give the whole fight, with each speaker's name.`,
    )
  );
}
