import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { foldName } from "../basics/names.ts";
import type { Option } from "./message.ts";

const KINDS = {
  text: Type.String,
  number: Type.Number,
  flag: Type.Boolean,
  file: Type.Attachment,
  role: Type.Role,
  channel: Type.Channel,
};

interface Traits {
  kind?: keyof typeof KINDS;
  required?: boolean;
  /** The command's `suggest` offers values. Users can still send any other. */
  suggested?: boolean;
  choices?: readonly string[];
  /** The most characters of a text. */
  length?: number;
}

export function option(name: string, description: string, traits: Traits = {}): APIApplicationCommandBasicOption {
  const { kind = "text", required = false, suggested, choices, length } = traits;
  return {
    type: KINDS[kind],
    name,
    description,
    required,
    ...(suggested && { autocomplete: true }),
    ...(choices && { choices: choices.map((value) => ({ name: value, value })) }),
    ...(length && { max_length: length }),
  } as APIApplicationCommandBasicOption;
}

export function subcommand(
  name: string,
  description: string,
  ...options: APIApplicationCommandBasicOption[]
): APIApplicationCommandSubcommandOption {
  return { type: Type.Subcommand, name, description, options };
}

/** The choices that have what was typed in them. */
export function matching(choices: readonly (Option | string)[], typed: string): Option[] {
  const part = foldName(typed);
  return choices
    .map((choice) => (typeof choice === "string" ? { label: choice, value: choice } : choice))
    .filter(({ label }) => foldName(label).includes(part));
}

/** Choices from a table of names and what they mean. */
export function explained(table: Record<string, string>): Option[] {
  return Object.entries(table).map(([value, meaning]) => ({ value, label: `${value}: ${meaning}` }));
}

/** The same for the last name of a list with commas. */
export function matchingLast(names: readonly string[], typed: string): Option[] {
  const before = typed.split(",").map((name) => name.trim());
  const last = before.pop() ?? "";
  const left = names.filter((name) => !before.includes(name));
  return matching(left, last)
    .map(({ value }) => [...before, value].join(", "))
    .map((value) => ({ label: value, value }));
}
