import type { ReadSettings } from "../reader.ts";

const KNOWN_BOTS = ["onlinehost", "avrae", "dicemaiden", "diceparser", "rollem", "tatsu", "tatsumaki", "discobot"];

export interface Speaker {
  name: string;
  isBot: boolean;
}

/** Everyone who has spoken, each kept once. */
export class Speakers {
  private readonly bots: ReadonlySet<string>;
  private readonly known = new Map<string, Speaker>();

  constructor({ bots = [] }: ReadSettings) {
    this.bots = new Set([...KNOWN_BOTS, ...bots.map(bare)]);
  }

  called(name: string): Speaker {
    let speaker = this.known.get(name);
    if (!speaker) {
      speaker = { name, isBot: this.bots.has(bare(name)) };
      this.known.set(name, speaker);
    }
    return speaker;
  }

  has(name: string): boolean {
    return this.known.has(name);
  }

  /** From now on, lines under the name are that speaker's. */
  alias(name: string, speaker: Speaker): void {
    this.known.set(name, speaker);
  }

  players(): string[] {
    return [...this.known.values()].filter(({ isBot }) => !isBot).map(({ name }) => name);
  }
}

/** Only case, spaces and Discord's "#1234" may differ from a bot's name: a look-alike is a player. */
function bare(name: string): string {
  return name.replace(/ |#\d{4}$/g, "").toLowerCase();
}
