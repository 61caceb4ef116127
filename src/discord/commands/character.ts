import { DAY } from "../../basics/calendar.ts";
import {
  addCharacter,
  Cast,
  needToPlay,
  plays,
  type ShownCharacter,
  showCharacter,
} from "../../community/keeping/characters.ts";
import { keepMemo, readMemo } from "../../community/outside/memos.ts";
import { sayIn, writeIn } from "../../community/outside/news.ts";
import type { Call } from "../../community/outside/people.ts";
import type { CharacterRow } from "../../community/rows.ts";
import type { Reads } from "../../community/storage.ts";
import type { Fields } from "../../referee/schema.ts";
import { plainValue } from "../../reports/pages.ts";
import { type KeyFacts, keysOf } from "../../reports/reference.ts";
import { change, characterNamed, currentCharacter, look, ownName, switchTo } from "../calls.ts";
import { mendable } from "../forms.ts";
import { COLOURS, type Message, MOST, type Modal, modal } from "../message.ts";
import { matching, option, subcommand } from "../options.ts";
import type { Command, Handler, Press, Reply } from "../press.ts";
import { asMany, bold, moment, plain } from "../text.ts";
import { blankOf, parseKeys, suggestKeys, typedName } from "../typed-keys.ts";

/** The keys that a character keeps from one fight to the next. */
export function sheetKeys({ rulebook }: Call<Reads>): KeyFacts[] {
  const { fleeting = [], parts = [], playerKey } = rulebook.upkeep ?? {};
  return keysOf(rulebook.sheet).filter(({ name }) => ![...fleeting, ...parts, playerKey, "side"].includes(name));
}

const SUBCOMMANDS: Record<string, Handler> = {
  make: async (press) =>
    press.text("sheet") === undefined
      ? { modal: formOf(press, blankOf(sheetKeys(await look(press)))) }
      : submitSheet(press),
  async show(press) {
    const call = await look(press);
    const cast = await Cast.of(call);
    const { id } = characterNamed(cast, press.text("name") ?? (await ownName(press, call, cast)));
    return { tell: sheetOf(await showCharacter(call, id)) };
  },
  switch: (press) =>
    change(press, async (call) => {
      const character = (await Cast.of(call)).active(press.needed("name"));
      needToPlay(call, character);
      await switchTo(call, character.id);
      return { tell: { content: `You now play ${bold(character.name)}.` } };
    }),
  async list(press) {
    const call = await look(press);
    const cast = await Cast.of(call);
    const current = await currentCharacter(call, cast);
    const lines = cast.all
      .filter(({ owner }) => owner === call.account.id)
      .map((row) => `${bold(row.name)}${STANDINGS[row.standing]}${row === current ? " (current)" : ""}`);
    return { tell: { content: asMany(lines, MOST.content) || "You have no character yet: use `/character make`." } };
  },
};

const STANDINGS = { active: "", pending: ", who waits for staff to approve the sheet", retired: ", who has retired" };

export const characterCommand: Command = {
  name: "character",
  description: "Make, show and switch characters",
  options: [
    subcommand(
      "make",
      "Make a character",
      option("name", "Its name", { required: true, length: 100 }),
      option("sheet", "Keys and values, with commas between. Leave it out for a form", { suggested: true }),
    ),
    subcommand("show", "Show a sheet", option("name", "Whose, if not your current character's", { suggested: true })),
    subcommand("switch", "Choose whom you play", option("name", "One of yours", { required: true, suggested: true })),
    subcommand("list", "List your characters"),
  ],
  run: (press) => press.dispatch(SUBCOMMANDS),
  async suggest(press, name, typed) {
    const call = await look(press);
    if (name === "sheet") return suggestKeys(sheetKeys(call), typed);
    const rows = (await Cast.of(call)).all.filter((row) => press.subcommand === "show" || plays(call, row));
    return matching(
      rows.map((row) => row.name),
      typed,
    );
  },
};

function formOf(press: Press, sheet = press.text("sheet")): Modal {
  return modal("A new character", "sheet", [
    { name: "name", label: "Name", value: press.text("name") },
    { name: "sheet", label: "Sheet: fill in after the colons", long: true, optional: true, value: sheet },
  ]);
}

export const submitSheet: Handler = mendable(make, formOf);

const madeIn = ({ id }: { id: string }): string => `discord made in ${id}`;

/** Staff may be in a channel of their own, so a new character's player is also told where they made it. */
export async function tellOfChange(call: Call, before: CharacterRow, here: string, text: string): Promise<void> {
  const home = before.standing === "pending" ? await readMemo<string>(call.db, madeIn(before)) : undefined;
  if (home !== here) await sayIn(call, here, text);
  if (home !== undefined)
    await writeIn(call, call.place, { channel: home, news: { kind: "notice", text }, awaited: [before.name] });
}

function make(press: Press): Promise<Reply> {
  return change(press, async (call) => {
    const name = typedName("name", press.needed("name"));
    const character = await addCharacter(call, { name, sheet: parseKeys(press.text("sheet"), sheetKeys(call)) });
    await switchTo(call, character.id);
    const { staffChannel } = call.place;
    const waits = character.standing === "pending";
    const owners = { community: call.community.id, expiresAt: call.now + 90 * DAY };
    if (waits) await keepMemo(call.db, madeIn(character), press.channel, owners);
    if (waits && staffChannel !== null)
      await sayIn(
        call,
        staffChannel,
        `${name} is a new character. See it with /character show, and use /staff approve.`,
      );
    const content = waits
      ? "Staff must approve it before it can fight. You will hear in this channel."
      : "It is ready to fight.";
    return { tell: { ...sheetOf(character), content: `You now play ${bold(name)}. ${content}` } };
  });
}

function sheetOf({ name, standing, aliases, player, sheet, counts, marks }: ShownCharacter): Message {
  const pairs = (fields: Fields): string[] =>
    Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => plain(`${key}: ${plainValue(value)}`));
  const lines = [
    `${bold(name)}${STANDINGS[standing]}`,
    ...pairs({ player: player ?? "staff", "also called": aliases.join(", ") || undefined, ...sheet, ...counts }),
    ...Object.entries(marks as Record<string, { until?: string }>).map(
      ([mark, { until }]) => `${plain(mark)}${until ? ` until ${moment(until)}` : ""}`,
    ),
  ];
  return { embeds: [{ description: asMany(lines, MOST.description), color: COLOURS.plain }] };
}
