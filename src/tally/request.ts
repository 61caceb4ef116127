import { attempt, Refusal } from "../basics/refusal.ts";
import type { HouseRules } from "../referee/house-rules.ts";
import type { Fields } from "../referee/schema.ts";
import type { Sheets } from "./sheets/sheets.ts";

/** What the user says beside the transcript. All of it beats what tally would work out. */
export interface TallyRequest {
  rulebook?: string | undefined;
  type?: string | undefined;
  /** Values may be text, as they come from a flag. */
  terms?: Fields | undefined;
  sheets?: Sheets | undefined;
  house?: HouseRules | undefined;
  /** Choices by question id. */
  answers?: ReadonlyMap<string, string> | undefined;
  /** A post that had not come by this time is a default. */
  asOf?: number | undefined;
  /** Told before each fight is ruled on. */
  progress?(done: number, fights: number): void;
}

/** A fault in the request rather than in the transcript: a rulebook, type, term or answer that does not exist. */
export class WrongRequest extends Refusal {}

export function fromRequest<T>(read: () => T): T {
  const value = attempt(read);
  if (value instanceof Refusal) throw new WrongRequest(value.code, value.message);
  return value;
}
