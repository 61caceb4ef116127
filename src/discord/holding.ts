import { setTimeout as pause } from "node:timers/promises";
import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type REST,
  Routes,
} from "discord.js";

// Discord waits three seconds for a first response. The gateway's thread asks it for more time when the answer is slow,
// since the server's own thread may be held up by the store. A number that they share says which of them responds.

const PATIENCE = 1500;
const LONGEST_HOLD = 15_000;
const [OPEN, ANSWERED, HOLDING, HELD] = [0, 1, 2, 3];

/** The message that a slow answer has been promised as. */
export type Promised = "public" | "private" | "pressed";

/** `seenByAll` names the commands and forms whose answers are public. */
export function promisedFor({ message, data }: APIInteraction, seenByAll: readonly string[]): Promised {
  if (message !== undefined) return "pressed";
  const { name, custom_id: address = "" } = (data ?? {}) as { name?: string; custom_id?: string };
  return seenByAll.includes(name ?? address.split(":")[0] ?? "") ? "public" : "private";
}

/** For the gateway's thread. It gives the shared number. */
export function holdIfSlow(rest: REST, interaction: APIInteraction, promised: Promised): Int32Array {
  const turn = new Int32Array(new SharedArrayBuffer(4));
  setTimeout(async () => {
    if (Atomics.compareExchange(turn, 0, OPEN, HOLDING) !== OPEN) return;
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    // If Discord did not take it, the answer's own request says so.
    await rest.post(route, { auth: false, body: holdOf(interaction, promised) }).catch(() => {});
    Atomics.store(turn, 0, HELD);
  }, PATIENCE);
  return turn;
}

function holdOf({ type }: APIInteraction, promised: Promised): object {
  if (type === InteractionType.ApplicationCommandAutocomplete)
    return { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices: [] } };
  if (promised === "pressed") return { type: InteractionResponseType.DeferredMessageUpdate };
  const data = promised === "private" ? { flags: MessageFlags.Ephemeral } : undefined;
  return { type: InteractionResponseType.DeferredChannelMessageWithSource, data };
}

/** For whoever has the answer: whether the first response is still theirs to give. If not, it has been given. */
export async function takeTurn(turn: Int32Array): Promise<boolean> {
  if (Atomics.compareExchange(turn, 0, OPEN, ANSWERED) === OPEN) return true;
  for (const end = Date.now() + LONGEST_HOLD; Atomics.load(turn, 0) !== HELD && Date.now() < end; ) await pause(10);
  return false;
}
