import { expect, onTestFinished } from "vitest";
import { chanceOf } from "../support/random-play.ts";
import { eventually, startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";
import { startDiscord } from "./stand-in/discord.ts";
import { controlsOf, inputsOf, labelsOf, textOf, userOf } from "./stand-in/user.ts";

export const PROSE = "The lion circles in the dust, and looks for an opening. ".repeat(30).trim();
export const receiptIn = (message) => /Receipt `(\d+-[0-9a-f]{24})`/.exec(message.content)?.[1];

/** The built server with its bot on a stand-in, and a server's people. The stand-in must find no fault with the bot. */
export async function startBot(dialect = "sqlite") {
  const discord = await startDiscord();
  const store = await emptyStore(dialect);
  onTestFinished(() => expect(discord.faults).toEqual([]));
  const channel = discord.addChannel("arena");
  const person = (name, more) => userOf(discord, name, { channel, ...more });
  const table = {
    discord,
    store,
    channel,
    person,
    owner: person("olive", { manages: true }),
    mod: person("mod", { roles: [discord.staffRole] }),
    ann: person("ann"),
    bob: person("bob"),
    cy: person("cy"),
    async start() {
      discord.commands = undefined;
      table.server = await startServer({ ...store, env: discord.env });
      await eventually(() => expect(discord.commands, table.server.printed.stderr).toBeDefined());
    },
    /** The bot's own messages in a channel, without its replies. */
    posts: (where = channel) => discord.messages.filter((each) => each.channel_id === where.id && !each.isReply),
    /** The newest post that says this, once there is one. */
    post: (pattern, where) =>
      eventually(() => {
        const found = table.posts(where).findLast((each) => textOf(each).match(pattern));
        expect(found, `${pattern} ${discord.faults} ${table.server.printed.stderr}`).toBeDefined();
        return found;
      }),
    /** The card that follows this many entries of the fight's record. */
    card: (entry, where) =>
      table.post(new RegExp(`Receipt \`${entry}-[\\s\\S]*(?:Waiting for|XP|wins?|tie|winner)`), where),
    /** Logs in to the web app with Discord, and gives the log-in's token. */
    async logIn({ id }) {
      const { body, headers } = await table.server.call("POST", "/log-ins/discord", { body: {} });
      const state = new URL(body.url).searchParams.get("state");
      const back = await fetch(`${table.server.url}/api/v1/log-ins/discord/callback?code=${id}&state=${state}`, {
        headers: { cookie: headers.getSetCookie()[0].split(";")[0] },
        redirect: "manual",
      });
      return back.headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0].split("=")[1])
        .find((value) => value && value !== state);
    },
  };
  await table.start();
  return table;
}

/** A server that is set up, with approved characters: { Ash: ["ann", "dice: 4d50"] }. */
export async function startCommunity(rulebook, characters, dialect) {
  const table = await startBot(dialect);
  const { discord, owner } = table;
  const staffRoom = discord.addChannel("staff");
  const setUp = await owner.command("setup", { rulebook, staff: discord.staffRole, "staff-channel": staffRoom.id });
  expect(setUp.text).toContain("This server is The Hollow.");
  return Object.assign(table, { staffRoom, ...(await withCharacters(table, characters)) });
}

export async function withCharacters(table, characters) {
  const players = {};
  for (const [name, [player, sheet]] of Object.entries(characters)) {
    players[name] = typeof player === "string" ? table[player] : player;
    expect((await players[name].command("character make", { name, sheet })).text).toContain("You now play");
    expect((await table.mod.command("staff approve", { character: name })).text).toContain("in the books");
  }

  /** The first names a challenge to the others, who accept. Gives the first card. */
  async function begin([challenger, ...others], options = {}, where = table.channel) {
    const here = (name) => players[name].with({ channel: where });
    const before = table.posts(where).length;
    const made = await here(challenger).command("challenge", { opponent: others.join(", "), ...options });
    expect(made.text).toBe("Your challenge is made.");
    const newest = (test) =>
      eventually(() => {
        const found = table.posts(where).slice(before).findLast(test);
        expect(found, `${table.discord.faults}`).toBeDefined();
        return found;
      });
    for (const name of [...others, options.official ?? []].flat()) {
      const invitation = await newest((each) => labelsOf(each).includes("Accept"));
      expect((await here(name).press(invitation, "Accept")).text).toBeUndefined();
    }
    return newest((each) => each.content?.includes("Receipt `0-"));
  }
  return { players, begin };
}

export const awaitedOn = (card) =>
  /Waiting for (.*?)(?: until <t:.*)?\.$/m.exec(textOf(card))?.[1].split(/, | and /) ?? [];
export const fightOn = (card) => controlsOf(card)[0].custom_id.split(":")[1];

/** Answers every menu and form that a press leads to, at random. Gives the last answer. */
export async function followThrough(player, first, chance) {
  let answer = first;
  for (;;) {
    if (answer.modal) {
      const typed = inputsOf(answer.modal).flatMap(({ custom_id, required, placeholder = "" }) => {
        const [least, most, ...but] = placeholder.match(/\d+/g)?.map(Number) ?? [];
        const number = [least, least + 1, most].find((each) => !but.includes(each));
        return required ? [[custom_id, least === undefined ? PROSE : String(number)]] : [];
      });
      answer = await player.submit(answer, Object.fromEntries(typed));
      continue;
    }
    const options = answer.message ? controlsOf(answer.message).flatMap((each) => each.options ?? []) : [];
    if (options.length === 0) return answer;
    answer = await player.choose(answer.message, chance.pick(options).label);
  }
}

/** One move by someone whom the card waits for, with one of its main buttons. Gives the next card. */
export async function moveOn(table, card, chance = chanceOf("discord"), liked = /./) {
  const entry = Number(receiptIn(card).split("-")[0]);
  const player = table.players[chance.pick(awaitedOn(card))];
  expect(labelsOf(card)).toEqual([...new Set(labelsOf(card))]);
  const main = controlsOf(card).flatMap(({ style, label }) => (style === 1 ? label : []));
  // A card has everyone's moves, so some may be another's.
  for (const label of [...main.filter((each) => liked.test(each)), ...main]) {
    const answer = await followThrough(player, await player.press(card, label), chance);
    if (answer.text === undefined || receiptIn(answer.message)) return table.card(entry + 1);
    expect(answer.text).toMatch(/is not open to/);
  }
  throw new Error(`No button worked for ${player.username} on: ${textOf(card)}`);
}

export async function playOut(table, first, liked) {
  const chance = chanceOf("discord");
  let card = first;
  while (awaitedOn(card).length > 0) card = await moveOn(table, card, chance, liked);
  return card;
}
