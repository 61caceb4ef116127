import type { ReadSettings } from "../reader.ts";
import { findAnswers } from "../rolls/find.ts";
import { CommandReader } from "../room/commands.ts";
import { Speakers } from "../room/speakers.ts";
import type { Message } from "./message.ts";

interface Habits {
  messages: number;
  answers: number;
  commands: number;
}

/**
 * Which messages are a dice bot's. A name that we know is one, unless the format shows a player wearing it.
 * Any other is one if most of what it says answers a command: a character's reposts carry the APP tag too.
 * `guessed` are the names taken for bots in a format that has no tags.
 */
export function findDiceBots(
  messages: readonly Message[],
  settings: ReadSettings,
): { isBot: (message: Message) => boolean; guessed: string[] } {
  const speakers = new Speakers(settings);
  const hasBotName = ({ author, aliases = [] }: Message): boolean =>
    [author, ...aliases].some((name) => speakers.called(name).isBot);
  const commands = new CommandReader();
  const habits = new Map<string, Habits>();
  let unanswered: string[] = [];
  for (const message of messages) {
    const own = message.lines.filter(({ text }) => commands.read(text)?.kind === "prefixed").length;
    const asked = unanswered.some((asker) => asker !== message.author);
    const answers =
      message.tagged !== false && own === 0 && (hasBotName(message) || isAnswer(message, asked, settings));
    if (answers) unanswered.shift();
    else unanswered = own > 0 ? [...unanswered.slice(-3), message.author] : [];
    if (message.tagged === false) continue;
    const seen = habits.get(message.author) ?? { messages: 0, answers: 0, commands: 0 };
    habits.set(message.author, {
      messages: seen.messages + 1,
      answers: seen.answers + Number(answers),
      commands: seen.commands + own,
    });
  }
  const rolling = new Set(
    [...habits].filter(([, h]) => h.commands === 0 && h.answers * 2 > h.messages).map(([name]) => name),
  );
  const isBot = (message: Message): boolean =>
    message.tagged !== false && (rolling.has(message.author) || hasBotName(message));
  const untagged = messages.filter((message) => message.tagged === undefined && isBot(message) && !hasBotName(message));
  return { isBot, guessed: [...new Set(untagged.map(({ author }) => author))] };
}

function isAnswer(
  { lines, embeds = [], caller, tagged, author }: Message,
  asked: boolean,
  settings: ReadSettings,
): boolean {
  if (caller !== undefined) return true;
  const all = [...lines, ...embeds];
  const text = all.map((line) => line.text).join("\n");
  if (!/\d/.test(text)) return false;
  const [answer] = findAnswers(all, settings, { from: "bot" });
  if (tagged) return answer?.roller !== author && (typeof answer?.dice === "object" || (asked && text.length < 200));
  if (answer?.roller) return answer.roller !== author && typeof answer.dice === "object";
  return asked && (answer !== undefined || /rolled|🎲|:game_die:/i.test(text));
}
