import {
  ApplicationCommandType,
  InteractionContextType,
  InteractionType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord.js";
import { Refusal, refuse } from "../basics/refusal.ts";
import { StorageDown } from "../community/storage.ts";
import { challengeCommand, challengeHandlers } from "./commands/challenge.ts";
import { characterCommand, submitSheet } from "./commands/character.ts";
import { disputeCommand, fightCommand, moveCommand, turnsCommand } from "./commands/fight.ts";
import { leaveHandlers } from "./commands/leave.ts";
import { oddsCommand, pressOdds } from "./commands/odds.ts";
import { doCommand, submitProcedure } from "./commands/procedures.ts";
import { rollCommand } from "./commands/roll.ts";
import { setupCommand } from "./commands/setup.ts";
import { staffCommand } from "./commands/staff.ts";
import { tallyCommand, tallyHandlers, tallyMessageCommand } from "./commands/tally.ts";
import { tournamentCommand } from "./commands/tournament.ts";
import { pressMove } from "./fight/moves.ts";
import { pressMyMoves } from "./fight/my-moves.ts";
import { pressMend, reasonFor } from "./forms.ts";
import type { Command, Handler, Press, Reply } from "./press.ts";

const COMMANDS: readonly Command[] = [
  rollCommand,
  tallyCommand,
  tallyMessageCommand,
  setupCommand,
  characterCommand,
  challengeCommand,
  fightCommand,
  moveCommand,
  turnsCommand,
  oddsCommand,
  disputeCommand,
  doCommand,
  tournamentCommand,
  staffCommand,
];

/** By the first part of a button's, a menu's or a form's address. Old messages keep theirs, so none may be renamed. */
const HANDLERS = new Map<string, Handler>(
  Object.entries({
    m: pressMove,
    moves: pressMyMoves,
    mend: pressMend,
    odds: pressOdds,
    sheet: submitSheet,
    do: submitProcedure,
    ...challengeHandlers,
    ...leaveHandlers,
    ...tallyHandlers,
  }),
);

export const DEFINITIONS: RESTPutAPIApplicationCommandsJSONBody = COMMANDS.map(
  ({ name, description, options, anywhere, permission }) => ({
    name,
    ...(description === undefined
      ? { type: ApplicationCommandType.Message as const }
      : { type: ApplicationCommandType.ChatInput as const, description, options: options ?? [] }),
    contexts: [InteractionContextType.Guild, ...(anywhere ? [InteractionContextType.BotDM] : [])],
    ...(permission !== undefined && { default_member_permissions: String(permission) }),
  }),
);

const commandOf = ({ data }: Press): Command | undefined => COMMANDS.find(({ name }) => name === data.name);
const handlerNameOf = ({ data }: Press): string => data.custom_id?.split(":")[0] ?? "";

export const SEEN_BY_ALL = [...COMMANDS.flatMap((command) => (command.public ? command.name : [])), "paste"];

export async function handle(press: Press): Promise<Reply> {
  const command = commandOf(press);
  if (command !== undefined) await press.takeLabelsForValues(command);
  if (press.raw.type === InteractionType.ApplicationCommandAutocomplete) {
    const { name, typed } = press.focused;
    return { choices: (await command?.suggest?.(press, name, typed)) ?? [] };
  }
  const handler = command?.run ?? HANDLERS.get(handlerNameOf(press));
  return (handler ?? refuse("not-found", "This is from another version of the bot, and no longer works."))(press);
}

/** What the user alone is told when their press came to nothing. */
export function replyTo(press: Press, error: unknown): Reply {
  if (press.raw.type === InteractionType.ApplicationCommandAutocomplete) return { choices: [] };
  return { tell: { content: reasonOf(error) } };
}

function reasonOf(error: unknown): string {
  if (error instanceof StorageDown) return "The books cannot be reached just now. Try again in a minute.";
  if (!(error instanceof Refusal)) return "Something went wrong on our side. The host's log has the cause.";
  if (error.code === "not-set-up") return `${error.message} Someone who manages the server can do that with /setup.`;
  return reasonFor(error);
}
