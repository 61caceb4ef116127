import { refuse } from "../../../src/basics/refusal.ts";
import { MAX_RECORD_BYTES, parseRecord } from "../../../src/record/parse.ts";
import { verify } from "../../../src/record/verify.ts";
import type { Page } from "../../../src/reports/page.ts";
import { verificationPage } from "../../../src/reports/verification.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { decodeExactly } from "../../../src/transcripts/decode.ts";
import { serveJob } from "../ui/job.ts";

export interface Check {
  /** Tells two files apart. */
  serial: number;
  file: File;
  receipts: string[];
}

serveJob<Check, Page>(async ({ file, receipts }, report) => {
  report({ doing: "Checking the record" });
  if (file.size > MAX_RECORD_BYTES) refuse("too-large", `${file.name} is over the limit of 100 MB.`);
  const bytes = await file
    .arrayBuffer()
    .catch(() => refuse("unreadable-file", `${file.name} cannot be read. Choose it again.`));
  const record = parseRecord(decodeExactly(new Uint8Array(bytes)));
  return verificationPage(verify(record, shelf, receipts), receipts.length);
});
