import type { Path } from "./schema.ts";

/** A refusal, and the way from here to the value that it is about. */
export interface Fault {
  message: string;
  path: Path;
  /** The refusal itself, so that the same words said twice still count as news. */
  cause: unknown;
}

/** From a `Misfit` thrown in the browser, or from the server's answer. Nothing if it is not about a value `under` here. */
export function faultOf(error: unknown, under: Path = []): Fault | undefined {
  const { message = "", path, body } = (error ?? {}) as { message?: string; path?: Path; body?: { path?: Path } };
  const whole = path ?? body?.path;
  // Beside its field, "fighters 2 › dice must…" need not say where it is.
  const [place = "", key] = /^(\S+)(?: \d+| › \S+)*(?= (?:must|is|cannot) )/.exec(message) ?? [];
  const said = key !== undefined && key === whole?.[0] ? `This${message.slice(place.length)}` : message;
  return under.reduce(faultAt, whole && { message: said, path: whole, cause: error });
}

export function faultAt(fault: Fault | undefined, key: PropertyKey): Fault | undefined {
  return fault && String(fault.path[0]) === String(key) ? { ...fault, path: fault.path.slice(1) } : undefined;
}
