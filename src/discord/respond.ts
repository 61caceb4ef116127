import {
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from "discord.js";
import type { Arrival } from "./gateway.ts";
import { type Promised, takeTurn } from "./holding.ts";
import { bodyOf, type Message, MOST } from "./message.ts";
import type { Press, Reply } from "./press.ts";
import { clip, label } from "./text.ts";

const PRIVATE = { flags: MessageFlags.Ephemeral };
const TOO_SLOW = "The form took too long to open. Please try again.";

/** Answers one interaction: one first response, in time, and whatever else through its token. */
export class Responder {
  private readonly rest: REST;
  private readonly press: Press;

  constructor(rest: REST, press: Press) {
    this.rest = rest;
    this.press = press;
  }

  async answer(reply: Reply, { turn, promised }: Arrival): Promise<void> {
    await ((await takeTurn(turn)) ? this.atOnce(reply) : this.afterwards(reply, promised));
  }

  /** One more message, which is for the user alone unless it is `public`. */
  async add(message: Message, as: Promised = "private"): Promise<void> {
    await this.send(message, (body, files) =>
      this.rest.post(Routes.webhook(this.press.raw.application_id, this.press.raw.token), {
        auth: false,
        body: { ...body, ...(as !== "public" && PRIVATE) },
        files,
      }),
    );
  }

  private get onMessage(): boolean {
    return this.press.raw.message !== undefined;
  }

  private async atOnce(reply: Reply): Promise<void> {
    if ("modal" in reply) return this.first(InteractionResponseType.Modal, reply.modal);
    if ("choices" in reply) {
      const choices = reply.choices
        .filter(({ value }) => value.length <= 100)
        .slice(0, MOST.choices)
        .map((choice) => ({ name: label(choice.label, 100), value: choice.value }));
      return this.first(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    }
    const shown = this.shown(reply);
    if (shown === undefined) return this.first(InteractionResponseType.DeferredMessageUpdate);
    const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
    await this.send(shown.message, (body, files) =>
      this.first(
        shown.as === "pressed" ? UpdateMessage : ChannelMessageWithSource,
        { ...body, ...(shown.as === "private" && PRIVATE) },
        files,
      ),
    );
  }

  private async afterwards(reply: Reply, promised: Promised): Promise<void> {
    if ("choices" in reply) return;
    const shown = this.shown("modal" in reply ? { tell: { content: TOO_SLOW } } : reply);
    if (shown === undefined) return;
    const original = Routes.webhookMessage(this.press.raw.application_id, this.press.raw.token, "@original");
    const edit = (): Promise<void> =>
      this.send(shown.message, (body, files) => this.rest.patch(original, { auth: false, body, files }));
    if (shown.as === promised) return edit();
    if (promised !== "public") return this.add(shown.message, promised === "pressed" ? shown.as : "private");
    // The first response fixed who sees it, so a private answer must follow it rather than fill it in.
    await this.rest.delete(original, { auth: false }).then(() => this.add(shown.message), edit);
  }

  /** Nothing is shown for a press on a public message whose result the channel is about to see. */
  private shown(
    reply: Exclude<Reply, { modal: unknown } | { choices: unknown }>,
  ): { message: Message; as: Promised } | undefined {
    if ("say" in reply) return { message: reply.say, as: "public" };
    if ("update" in reply) return { message: reply.update, as: "pressed" };
    const { onPrivateMessage } = this.press;
    if ("done" in reply && this.onMessage && !onPrivateMessage) return undefined;
    const message = "tell" in reply ? reply.tell : { content: reply.done };
    return { message, as: onPrivateMessage ? "pressed" : "private" };
  }

  private async first(type: InteractionResponseType, data?: object, files?: RequestData["files"]): Promise<void> {
    const { id, token } = this.press.raw;
    try {
      await this.rest.post(Routes.interactionCallback(id, token), { auth: false, body: { type, data }, files });
    } catch (error) {
      // Another server was first, or an earlier try of ours got through after all.
      const code = error instanceof DiscordAPIError && error.code;
      if (code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
    }
  }

  /** A message is worth more without its file than not at all. */
  private async send(
    message: Message,
    request: (body: object, files?: RequestData["files"]) => Promise<unknown>,
  ): Promise<void> {
    const { file } = message;
    const body = bodyOf(message);
    // An edit keeps the files of the message before it, unless it lists none.
    const none = this.press.raw.message?.attachments?.length ? { attachments: [] } : {};
    if (file === undefined) return void (await request({ ...body, ...none }));
    const attachments = [{ id: 0, filename: file.name }];
    await request({ ...body, attachments }, [{ name: file.name, data: Buffer.from(file.text) }]).catch((error) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      const note = "-# The file could not be attached.";
      const content = `${clip(message.content ?? "", MOST.content - note.length - 1)}\n${note}`.trim();
      return request({ ...bodyOf({ ...message, content }), ...none });
    });
  }
}
