import { expect } from "vitest";

const MANAGE_SERVER = "32";

export const controlsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);
export const inputsOf = (modal) => modal.components.map((row) => row.components[0]);

/** All that a message says, as it is written. */
export const rawTextOf = ({ content, embeds }) =>
  [content, ...embeds.map(({ description }) => description)].filter(Boolean).join("\n");

/** The same as it is read: without bold or escapes. */
export const textOf = (message) =>
  rawTextOf(message)
    .replace(/\\(.)|\*\*/g, "$1")
    .replaceAll("\u200b", "");

/**
 * Someone in the stand-in's server, who can do only what Discord's own app would let them.
 * Each deed gives the bot's answer: { message, text, isPrivate }, { modal }, { choices }, or nothing but the channel's news.
 */
export function userOf(discord, username, { channel, roles = [], manages = false, id = discord.newId() }) {
  const user = { id, username, discriminator: "0", global_name: "Someone Else", avatar: null };

  /** On a busy machine a form or a list of choices may come too late, and a person would ask again. */
  async function interact(type, data, message, tries = 5) {
    const before = message && { ...message };
    const answer = await send(type, data, message);
    const late = answer.text?.startsWith("The form took too long") || answer.choices?.length === 0;
    return late && tries > 1 ? interact(type, data, message && Object.assign(message, before), tries - 1) : answer;
  }

  function send(type, data, message) {
    const [interactionId, token] = [discord.newId(), `token-${discord.newId()}`];
    const member = { user, roles, permissions: manages ? MANAGE_SERVER : "0", joined_at: "2026-01-01T00:00:00Z" };
    const payload = {
      id: interactionId,
      application_id: discord.bot.application,
      type,
      token,
      version: 1,
      data,
      message,
      channel,
      channel_id: channel.id,
      ...(channel.type === 1 ? { user } : { guild_id: discord.guild.id, member }),
      app_permissions: "0",
      locale: "en-GB",
      entitlements: [],
      authorizing_integration_owners: {},
    };
    return new Promise((resolve, reject) => {
      const silence = () => reject(new Error(`No answer to ${JSON.stringify(data)}. ${discord.faults}`));
      const timer = setTimeout(silence, 60_000).unref();
      const settle = (outcome) => {
        clearTimeout(timer);
        const shown = outcome.message && { text: textOf(outcome.message), isPrivate: outcome.message.seenBy === id };
        resolve({ ...outcome, ...shown, payload, from: message });
      };
      const known = { id: interactionId, type, user: id, channel: channel.id, message, at: Date.now(), settle };
      discord.interactions.set(token, known);
      discord.gateway.dispatch("INTERACTION_CREATE", payload);
    });
  }

  /** `path` is such as "character make". A file is { name, bytes }, or an attachment as it stands. */
  function commandData(path, values, focused) {
    const [name, part] = path.split(" ");
    const command = discord.commands.find((each) => each.name === name);
    const { options: known } = part === undefined ? command : command.options.find((each) => each.name === part);
    const attachments = {};
    const options = Object.entries(values).map(([key, given]) => {
      const { type, autocomplete, choices } = known.find((each) => each.name === key);
      if (key === focused) expect(autocomplete).toBe(true);
      if (choices) expect(choices.map(({ value }) => value)).toContain(given);
      const file = type === 11 && (given.url ? given : discord.attach(given));
      if (file) attachments[file.id] = file;
      return { name: key, type, value: file ? file.id : given, ...(key === focused && { focused: true }) };
    });
    const missing = known.filter((each) => each.required && !(each.name in values));
    if (focused === undefined) expect(missing).toEqual([]);
    const nested = part === undefined ? options : [{ name: part, type: 1, options }];
    return { id: "1", name, type: 1, options: nested, resolved: { attachments } };
  }

  function controlIn(message, test) {
    expect([undefined, id]).toContain(message.seenBy);
    const control = controlsOf(message).find(test);
    if (control === undefined) throw new Error(`No such control among ${labelsOf(message)} in: ${textOf(message)}`);
    return control;
  }

  const named = (wanted) => (each) => (wanted instanceof RegExp ? wanted.test(each.label) : each.label === wanted);

  return {
    id,
    username,
    /** The same person, elsewhere or with other roles. */
    with: (changes) => userOf(discord, username, { channel, roles, manages, id, ...changes }),
    command: (path, values = {}) => interact(2, commandData(path, values)),
    suggest: async (path, values, focused) => (await interact(4, commandData(path, values, focused))).choices,
    onMessage(name, { content = "", files = [] }) {
      expect(discord.commands).toContainEqual(expect.objectContaining({ name, type: 3 }));
      const target = { id: discord.newId(), channel_id: channel.id, author: user, content };
      const messages = { [target.id]: { ...target, attachments: files.map(discord.attach) } };
      return interact(2, { id: "1", name, type: 3, target_id: target.id, resolved: { messages } });
    },
    press(message, label) {
      return interact(3, { component_type: 2, custom_id: controlIn(message, named(label)).custom_id }, message);
    },
    choose(message, label) {
      const { custom_id, options } = controlIn(message, (each) => each.options?.some(named(label)));
      return interact(3, { component_type: 3, custom_id, values: [options.find(named(label)).value] }, message);
    },
    /** An input that is not given keeps what it was opened with. */
    submit({ modal, from }, values) {
      const components = inputsOf(modal).map(({ custom_id, required, value: initial = "" }) => {
        const value = values[custom_id] ?? initial;
        expect(value.length).toBeLessThanOrEqual(4000);
        if (required) expect(value).not.toBe("");
        return { type: 1, components: [{ type: 4, custom_id, value }] };
      });
      return interact(5, { custom_id: modal.custom_id, components }, from);
    },
  };
}
