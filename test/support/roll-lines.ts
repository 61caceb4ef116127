import type { Rolled } from "./said.ts";

const signed = (modifier = 0, gap = "") =>
  modifier === 0 ? "" : `${gap}${modifier > 0 ? "+" : "-"}${gap}${Math.abs(modifier)}`;
const pool = ({ faces, sides }: Rolled) => `${faces.length}d${sides}`;
const dice = (roll: Rolled) => pool(roll) + signed(roll.modifier);
const total = ({ faces, modifier = 0 }: Rolled) => faces.reduce((sum, face) => sum + face, modifier);
const bySize = ({ faces }: Rolled) => faces.toSorted((a, b) => b - a);
const bolded = (faces: number[], sides: number) =>
  faces.map((face) => (face === 1 || face === sides ? `**${face}**` : face)).join(", ");
const commented = (command: string, { label }: Rolled, mark = " ") => (label ? command + mark + label : command);

export function aolLine(roller: string, { faces, sides }: Rolled): string {
  return `${roller} rolled ${faces.length} ${sides}-sided ${faces.length === 1 ? "die" : "dice"}: ${faces.join(" ")}`;
}

/** A Discord dice bot: how it is asked, and what it answers. */
export interface DiceBot {
  name: string;
  /** Absent when the bot deletes the command, or takes a slash command. */
  command?(roll: Rolled): string;
  slash?: boolean;
  sorts?: boolean;
  answer(roller: string, roll: Rolled): string;
}

export const diceBots = {
  avrae: {
    name: "Avrae",
    answer: (roller, roll) =>
      `@${roller}  :game_die:\n**${roll.label ?? "Result"}**: ${pool(roll)} (${bolded(roll.faces, roll.sides)})${signed(roll.modifier, " ")}\n**Total**: ${total(roll)}`,
  },
  maiden: {
    name: "Dice Maiden",
    sorts: true,
    command: (roll) => commented(`!roll ${dice(roll)}`, roll, " ! "),
    answer: (roller, roll) =>
      `${roller} Request: \`[${dice(roll)}]\` Roll: \`[${bySize(roll).join(", ")}]\` Result: \`${total(roll)}\`${roll.label ? ` Reason: \`${roll.label}\`` : ""}`,
  },
  "maiden-slash": {
    name: "Dice Maiden",
    sorts: true,
    slash: true,
    answer: (roller, roll) =>
      `🎲 **${roller}** Request: \`${dice(roll)}\` Roll: \`[${bySize(roll).join(", ")}]\` = **${total(roll)}**${roll.label ? ` Reason: \`${roll.label}\`` : ""}`,
  },
  parser: {
    name: "Dice Parser",
    command: (roll) => commented(`!${dice(roll)}`, roll, " # "),
    answer: (_, roll) => `\`\`\`Markdown\n# ${total(roll)}\nDetails:[${dice(roll)} (${roll.faces.join(" ")})]\n\`\`\``,
  },
  rollem: {
    name: "Rollem",
    sorts: true,
    command: (roll) => commented(dice(roll), roll),
    answer: (_, roll) =>
      `${roll.label ? `'${roll.label}', ` : ""}\` ${total(roll)} \` ⟵ [${bolded(bySize(roll), roll.sides)}] ${pool(roll)}${signed(roll.modifier, " ")}`,
  },
  // A made-up shape, for the general matcher.
  unconfirmed: {
    name: "Tatsu",
    command: (roll) => commented(`t!roll ${dice(roll)}`, roll),
    answer: (roller, roll) =>
      `🎲 | **${roller}** rolled ${dice(roll)}: [${roll.faces.join(", ")}] = **${total(roll)}**`,
  },
} satisfies Record<string, DiceBot>;
