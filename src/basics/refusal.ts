/** Where something stands in a user's file. Lines count from 1. */
export interface Place {
  line: number;
  /** Only when there are several files. */
  file?: string;
  /** The post's number, on a forum. */
  post?: number;
}

/**
 * Input that we will not take, with a sentence that its author can act on.
 * It is thrown where the cause is found, and `attempt` turns it into a result at the edge.
 */
export class Refusal extends Error {
  readonly code: string;
  readonly place: Place | undefined;

  constructor(code: string, message: string, place?: Place) {
    super(message);
    this.code = code;
    this.place = place;
  }
}

export function refuse(code: string, message: string, place?: Place): never {
  throw new Refusal(code, message, place);
}

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** "page2.html, post #7, line 140" */
export function makePlace({ file, post, line }: Partial<Place>): string {
  return [file, post !== undefined && `post #${post}`, line !== undefined && `line ${line}`].filter(Boolean).join(", ");
}
