import { refuse } from "../../../src/basics/refusal.ts";
import { decode } from "../../../src/transcripts/decode.ts";

/** The editor's text, in this browser's storage. */
export const DRAFT = "rulebook draft";
/** What the draft was before a template or a file last took its place. */
export const REPLACED = "rulebook draft replaced";
export const FILE_TYPES = ".yaml,.yml,.json,.txt";

const MOST_BYTES = 1024 * 1024;

export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_BYTES) refuse("too-large", `${file.name} is far too large to be a rulebook.`);
  return decode(new Uint8Array(await file.arrayBuffer()), file.name).replace(/\r\n?/g, "\n");
}
