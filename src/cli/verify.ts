import { MAX_RECORD_BYTES, parseRecord } from "../record/parse.ts";
import { verify } from "../record/verify.ts";
import { verificationPage } from "../reports/verification.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { decodeExactly } from "../transcripts/decode.ts";
import { inFile, readBytes } from "./files.ts";
import { type Format, printJson, printPages } from "./terminal.ts";

export function verifyCommand(path: string, { format, receipt = [] }: { format: Format; receipt?: string[] }): void {
  const bytes = readBytes(path, MAX_RECORD_BYTES);
  const verification = verify(
    inFile(path, () => parseRecord(decodeExactly(bytes))),
    shelf,
    receipt,
  );
  if (!verification.ok) process.exitCode = 1;
  if (format === "json") printJson(verification);
  else printPages([verificationPage(verification, receipt.length)], format);
}
