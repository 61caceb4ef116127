import {
  type APIApplicationCommandOption,
  type APIAttachment,
  type APIInteraction,
  type APIMessage,
  ApplicationCommandOptionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import { refuse } from "../basics/refusal.ts";
import type { Outsider } from "../community/outside/people.ts";
import type { Service } from "../community/service.ts";
import type { Settings } from "./api.ts";
import type { Message, Modal, Option } from "./message.ts";
import { label } from "./text.ts";

/** What a handler answers with. */
export type Reply =
  /** To the channel. */
  | { say: Message }
  /** To the user alone. It takes the place of the private message that was pressed, if one was. */
  | { tell: Message }
  /** In place of the message that was pressed. */
  | { update: Message }
  | { modal: Modal }
  | { choices: Option[] }
  /** It is done, and the channel hears of it through the outbox. The user alone is told `done`, and `news` if that is held up. */
  | { done: string; news?: string };

export type Handler = (press: Press) => Promise<Reply>;

export interface Command {
  name: string;
  /** Without one, it is in the menu of a message. */
  description?: string;
  options?: APIApplicationCommandOption[];
  /** Everyone sees its answer. Discord wants to know before a slow answer is ready. */
  public?: boolean;
  /** It needs no community, so it also works in a direct message. */
  anywhere?: boolean;
  /** Discord shows it only to those who have this permission. */
  permission?: bigint;
  run: Handler;
  /** The choices for the option that is being typed. */
  suggest?(press: Press, option: string, typed: string): Promise<Option[]>;
}

interface Given {
  name: string;
  type: ApplicationCommandOptionType;
  value?: string | number | boolean;
  focused?: boolean;
  options?: Given[];
}

interface Submitted {
  custom_id?: string;
  value?: string;
  components?: Submitted[];
  component?: Submitted;
}

/** The parts of every kind of interaction's data that we read. */
interface Data extends Submitted {
  name?: string;
  options?: Given[];
  values?: string[];
  target_id?: string;
  resolved?: { attachments?: Record<string, APIAttachment>; messages?: Record<string, APIMessage> };
}

/** The options whose suggestions say more than their values. */
const LABELLED = ["procedure", "step", "type", "rulebook", "fight", "challenge", "task"];

/** A command, a press of a button, a choice from a menu or a filled form. */
export class Press {
  readonly service: Service;
  readonly settings: Settings;
  readonly raw: APIInteraction;
  readonly data: Data;
  readonly subcommand: string | undefined;
  private readonly given: Given[];

  constructor(service: Service, settings: Settings, raw: APIInteraction) {
    this.service = service;
    this.settings = settings;
    this.raw = raw;
    this.data = (raw.data ?? {}) as Data;
    const { options = [] } = this.data;
    const inner = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    this.subcommand = inner?.name;
    this.given = inner === undefined ? options : (inner.options ?? []);
  }

  get id(): string {
    return this.raw.id;
  }

  get user(): string {
    return (this.raw.member?.user ?? this.raw.user)?.id ?? "";
  }

  get username(): string {
    return (this.raw.member?.user ?? this.raw.user)?.username ?? "";
  }

  /** Who it is comes from the interaction alone, never from a name that is shown. */
  get outsider(): Outsider {
    const { guild_id: place, member, id } = this.raw;
    if (place === undefined || member === undefined) refuse("no-server", "Use this in your community's server.");
    const { user, roles } = member;
    return { platform: "discord", place, user: user.id, name: user.username, roles, ref: id };
  }

  get channel(): string {
    return this.raw.channel?.id ?? this.raw.channel_id ?? "";
  }

  get channelName(): string {
    return this.raw.channel?.name ?? "A Discord channel";
  }

  get managesServer(): boolean {
    const { Administrator, ManageGuild } = PermissionFlagsBits;
    return (BigInt(this.raw.member?.permissions ?? 0) & (Administrator | ManageGuild)) !== 0n;
  }

  get onPrivateMessage(): boolean {
    return ((this.raw.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** The address of a button or a form, without its handler's name. */
  get address(): string[] {
    return (this.data.custom_id ?? "").split(":").slice(1);
  }

  get focused(): { name: string; typed: string } {
    const option = this.given.find(({ focused }) => focused);
    return { name: option?.name ?? "", typed: String(option?.value ?? "") };
  }

  /** A command's option or a form's input, unless it is blank. */
  text(name: string): string | undefined {
    const value = this.given.find((option) => option.name === name)?.value ?? inputIn(this.data.components, name);
    return String(value ?? "").trim() || undefined;
  }

  /** Discord's apps may send a suggestion's label in place of its value, as when a command is pasted or edited. */
  async takeLabelsForValues({ suggest }: Command): Promise<void> {
    for (const option of this.given) {
      const { name, value: typed, focused } = option;
      if (suggest === undefined || focused || typeof typed !== "string" || !LABELLED.includes(name)) continue;
      const offered = typed.includes(" ") ? await suggest(this, name, typed.replace(/…$/, "")) : [];
      const [only, other] = offered.filter((choice) => label(choice.label, 100) === typed);
      if (only !== undefined && other === undefined) option.value = only.value;
    }
  }

  dispatch(subcommands: Record<string, Handler>): Promise<Reply> {
    const handler = Object.entries(subcommands).find(([name]) => name === this.subcommand)?.[1];
    return (handler ?? refuse("not-found", "This command has no such part."))(this);
  }

  needed(name: string): string {
    return this.text(name) ?? refuse("invalid-value", `Fill in "${name}".`);
  }

  file(name: string): APIAttachment | undefined {
    return this.data.resolved?.attachments?.[this.text(name) ?? ""];
  }

  flag(name: string): boolean | undefined {
    const value = this.text(name);
    return value === undefined ? undefined : value === "true";
  }
}

function inputIn(parts: Submitted[] = [], name: string): string | undefined {
  return parts.flatMap((part) => part.components ?? part.component ?? []).find((input) => input.custom_id === name)
    ?.value;
}
