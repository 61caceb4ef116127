import { availableParallelism, loadavg } from "node:os";
import { checkChoices, checkCommands, checkMessage, checkModal, Refused } from "./limits.ts";

const EPHEMERAL = 64;
/** Three seconds, which stretch as much as a machine with more work than cores does. */
const firstResponseWithin = () => 3000 * Math.max(1, loadavg()[0] / availableParallelism());
/** The responses that each type of interaction may have. */
const RESPONSES = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

/** Whom a message would notify. */
function pingedBy({ content = "", allowed_mentions: allowed }) {
  if (allowed?.parse?.length !== 0) throw new Refused(400, 0, "allowed_mentions must have an empty parse");
  return (allowed.users ?? []).filter((user) => content.includes(`<@${user}>`));
}

/** Discord's REST API, as [method, path, handler]. Those that go by an interaction's token need no bot token. */
export function routesOf(world) {
  const { bot, messages, interactions, channels } = world;

  function create(channel, body, files, more = {}) {
    const message = { id: world.newId(), channel_id: channel, flags: 0, embeds: [], components: [], attachments: [] };
    edit(message, body, files);
    Object.assign(message, { author: bot, flags: body.flags ?? 0, nonce: body.nonce, pinged: pingedBy(body) }, more);
    messages.push(message);
    return message;
  }

  function edit(message, body, files) {
    const { content = message.content, embeds = message.embeds, components = message.components } = body;
    const attachments = body.attachments === undefined ? message.attachments : files.map(world.attach);
    pingedBy(body);
    checkMessage({ content, embeds, components, attachments, nonce: body.nonce });
    return Object.assign(message, { content, embeds, components, attachments });
  }

  function channelOf(id) {
    const channel = channels.get(id);
    if (channel === undefined) throw new Refused(404, 10003, "Unknown Channel");
    if (channel.forbidden) throw new Refused(403, 50013, "Missing Permissions");
    if (channel.locked) throw new Refused(403, 160005, "Thread is locked");
    return channel;
  }

  function answered(token) {
    const interaction = interactions.get(token);
    if (interaction?.response === undefined) throw new Refused(404, 10015, "Unknown Webhook");
    return interaction;
  }

  const ownerOf = (interaction, flags) => ({ seenBy: flags & EPHEMERAL ? interaction.user : undefined, isReply: true });

  function unanswered(id, token, type) {
    const interaction = interactions.get(token);
    if (interaction?.response !== undefined) throw new Refused(400, 40060, "Interaction has already been acknowledged");
    if (interaction?.id !== id || Date.now() - interaction.at > firstResponseWithin())
      throw new Refused(404, 10062, "Unknown interaction");
    if (!RESPONSES[interaction.type].includes(type) || ([6, 7].includes(type) && !interaction.message))
      throw new Refused(400, 50035, `Response ${type} does not fit interaction ${interaction.type}`);
    return interaction;
  }

  function callback({ type, data = {} }, files, id, token) {
    const interaction = unanswered(id, token, type);
    const owner = ownerOf(interaction, data.flags);
    if (type === 9) checkModal(data);
    if (type === 8) checkChoices(data.choices);
    if (type === 4) interaction.original = create(interaction.channel, data, files, owner);
    if (type === 5) {
      const thinking = { content: "Thinking…", flags: data.flags, allowed_mentions: { parse: [] } };
      interaction.original = create(interaction.channel, thinking, [], owner);
    }
    if (type === 6) interaction.original = interaction.message;
    if (type === 7) interaction.original = edit(interaction.message, data, files);
    interaction.response = type;
    if (type === 9) interaction.settle({ modal: data });
    else if (type === 8) interaction.settle({ choices: data.choices });
    else if (type === 4 || type === 7) interaction.settle({ message: interaction.original });
  }

  function followUp(body, files, _, token) {
    const interaction = answered(token);
    const message = create(interaction.channel, body, files, ownerOf(interaction, body.flags));
    interaction.settle({ message });
    return message;
  }

  function editOriginal(body, files, _, token) {
    const interaction = answered(token);
    interaction.settle({ message: edit(interaction.original, body, files) });
    return interaction.original;
  }

  function post(body, files, id) {
    const channel = channelOf(id);
    const earlier = body.enforce_nonce && messages.find(({ nonce }) => nonce === body.nonce);
    if (earlier) return earlier;
    const message = create(id, body, files);
    channel.archived = false;
    // A press that was only acknowledged has its answer in the channel.
    for (const each of interactions.values()) if (each.response === 6 && each.channel === id) each.settle({});
    return message;
  }

  function editPost(body, files, id, messageId) {
    if (channelOf(id).archived) throw new Refused(400, 50083, "Thread is archived");
    const message = messages.find((each) => each.id === messageId && each.channel_id === id);
    if (message === undefined) throw new Refused(404, 10008, "Unknown Message");
    return edit(message, body, files);
  }

  function guild(_, __, id) {
    if (id !== world.guild.id || world.guild.left) throw new Refused(404, 10004, "Unknown Guild");
    return world.guild;
  }

  const register = (commands, _, application) => {
    if (application !== bot.application) throw new Refused(403, 20012, "Not your application");
    checkCommands(commands);
    world.commands = commands;
    return commands;
  };
  const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
  const original = /^\/webhooks\/(\d+)\/([^/]+)\/messages\/@original$/;
  return [
    ["GET", /^\/gateway\/bot$/, () => ({ url: world.gatewayUrl(), shards: 1, session_start_limit: limit })],
    ["GET", /^\/users\/@me$/, () => bot],
    ["GET", /^\/oauth2\/applications\/@me$/, () => ({ id: bot.application, ...world.application })],
    ["GET", /^\/guilds\/(\d+)$/, guild],
    ["GET", /^\/guilds\/(\d+)\/members\/(\d+)$/, () => ({ user: bot, roles: world.botRoles })],
    ["PUT", /^\/applications\/(\d+)\/commands$/, register],
    ["POST", /^\/interactions\/(\d+)\/([^/]+)\/callback$/, callback],
    ["POST", /^\/webhooks\/(\d+)\/([^/]+)$/, followUp],
    ["PATCH", original, editOriginal],
    ["DELETE", original, (_, __, ___, token) => void messages.splice(messages.indexOf(answered(token).original), 1)],
    ["POST", /^\/channels\/(\d+)\/messages$/, post],
    ["PATCH", /^\/channels\/(\d+)\/messages\/(\d+)$/, editPost],
  ];
}
