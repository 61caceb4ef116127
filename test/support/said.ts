/** A message as its author meant it, before a forum or a chat client prints it. */
export interface Said {
  author: string;
  /** Milliseconds since 1970, in whole minutes. Forms print it in UTC. */
  at: number;
  /** Lines of text and rolls, in order. A chat form makes one message of each. */
  parts: (string | Rolled)[];
  editedAt?: number;
  quote?: Said;
}

export interface Rolled {
  sides: number;
  faces: number[];
  modifier?: number;
  label?: string;
  /** The author types the bot's words instead of rolling. */
  typed?: boolean;
}

/** One way that a transcript reaches us: a container and a dice bot. */
export interface Form {
  id: string;
  medium: "chat" | "discord" | "forum";
  /** What survives being written in this form and read again. */
  shows: {
    times: boolean;
    edits: boolean;
    typedRolls: boolean;
    quotes: boolean;
    labels: boolean;
    modifiers: boolean;
    faceOrder: boolean;
  };
  /** The text of each file. */
  write(said: Said[]): string[];
}
