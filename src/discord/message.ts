import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Tone } from "../reports/page.ts";
import { clip, label } from "./text.ts";

/** Discord's limits. */
export const MOST = {
  content: 2000,
  description: 4096,
  rows: 5,
  buttonsInRow: 5,
  choices: 25,
  customId: 100,
  input: 4000,
} as const;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;
export type Modal = APIModalInteractionResponseCallbackData;

/** Its texts are Discord's Markdown already. */
export interface Message {
  content?: string;
  embeds?: APIEmbed[];
  rows?: Row[];
  /** The users whom it may ping. */
  pings?: string[];
  file?: { name: string; text: string } | undefined;
}

export const COLOURS: Record<Tone, number> = { good: 0x2e7d4f, open: 0xc9861a, bad: 0xb3382c, plain: 0x6b7280 };

export function bodyOf({ content = "", embeds = [], rows = [], pings = [] }: Message): object {
  return {
    content: clip(content, MOST.content),
    embeds,
    components: rows,
    allowed_mentions: { parse: [], ...(pings.length > 0 && { users: pings }) },
  };
}

/** What a button or a form says when it comes back: which handler it is for, and what that needs to know. */
export const addressOf = (...parts: (string | number)[]): string => parts.join(":");

export function button(text: string, address: string, style: Button["style"] = ButtonStyle.Secondary): Button {
  return { type: ComponentType.Button, label: label(text, 80), custom_id: address, style };
}

export function rowsOf(buttons: readonly Button[]): Row[] {
  return chunks(buttons, MOST.buttonsInRow).map((components) => ({ type: ComponentType.ActionRow, components }));
}

export interface Option {
  label: string;
  value: string;
}

/** A menu for every 25 options. Each has the address, with its own number at the end. */
export function menusOf(hint: string, address: string, options: readonly Option[]): Row[] {
  return chunks(options, MOST.choices).map((some, index, all) => ({
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: addressOf(address, index),
        placeholder: label(all.length > 1 ? `${hint}: from ${some[0]?.label}` : hint, 150),
        options: some.map((option) => ({ label: label(option.label, 100), value: option.value })),
      },
    ],
  }));
}

export interface Input {
  name: string;
  label: string;
  long?: boolean;
  optional?: boolean | undefined;
  hint?: string;
  value?: string | undefined;
}

export function modal(title: string, address: string, inputs: readonly Input[]): Modal {
  return {
    title: label(title, 45),
    custom_id: address,
    components: inputs.map((input) => ({
      type: ComponentType.ActionRow,
      components: [
        {
          type: ComponentType.TextInput,
          custom_id: input.name,
          label: label(input.label, 45),
          style: input.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
          required: !input.optional,
          max_length: MOST.input,
          ...(input.hint && { placeholder: label(input.hint, 100) }),
          ...(input.value && { value: clip(input.value, MOST.input) }),
        },
      ],
    })),
  };
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
