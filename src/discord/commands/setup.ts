import { type APIGuild, PermissionFlagsBits, Routes } from "discord.js";
import { refuse } from "../../basics/refusal.ts";
import { changeFrom, findPlace } from "../../community/outside/people.ts";
import { type PlaceSettings, setUpPlace } from "../../community/outside/places.ts";
import { changeSettings } from "../../community/people/communities.ts";
import { findRulebook } from "../../referee/setup.ts";
import { TEMPLATES } from "../../rulebooks/files.ts";
import { restOf } from "../api.ts";
import { download } from "../attachments.ts";
import { look, webLink } from "../calls.ts";
import { MOST } from "../message.ts";
import { matching, option } from "../options.ts";
import type { Command, Press } from "../press.ts";
import { bold, clip, plain } from "../text.ts";
import { typedName } from "../typed-keys.ts";

export const setupCommand: Command = {
  name: "setup",
  description: "Make this server a community, or change its settings",
  permission: PermissionFlagsBits.ManageGuild,
  options: [
    option("rulebook", "The rules that you fight by", { suggested: true }),
    option("rules", "In place of a rulebook of ours: your own rulebook file", { kind: "file" }),
    option("staff", "The role whose members are staff", { kind: "role" }),
    option("staff-channel", "Where staff are told of a message that cannot be delivered", { kind: "channel" }),
    option("name", "The community's name", { length: 100 }),
    option("timezone", "Where your days begin and end, such as Europe/London", { suggested: true }),
    option("community", "In place of a new one: the id of a community that you own in the web app"),
  ],
  async run(press) {
    const { service, outsider } = press;
    // A server can hand the command to anyone, so Discord's own check is not enough.
    if (!press.managesServer) refuse("forbidden", "Only someone with the permission Manage Server may use /setup.");
    const staffRole = press.text("staff");
    if (staffRole === outsider.place) refuse("invalid-value", "That role would make everyone staff: choose another.");
    const isNew = (await findPlace(service.storage, "discord", outsider.place)) === undefined;
    const founding = isNew && press.text("community") === undefined;
    const rules = await rulesIn(press);
    if (founding && rules === undefined)
      return { tell: { embeds: [{ description: clip(rulebooksOf(press), MOST.description) }] } };
    if (!founding && press.text("rules") !== undefined)
      refuse("invalid-value", "A community's rules are changed in the web app, which first shows what will follow.");
    const name = typedName("name", press.text("name") ?? (await serverName(press)));
    if (!isNew && press.text("name") !== undefined)
      await changeFrom(service, outsider, (call) => changeSettings(call, { name }));
    const { place, community } = await setUpPlace(service, outsider, {
      name,
      ...rules,
      community: press.text("community"),
      timezone: press.text("timezone"),
      staffRole,
      staffChannel: press.text("staff-channel"),
    });
    const lines = [
      `This server is ${bold(community.name)}.`,
      `Rulebook: ${plain((await look(press)).rulebook.name)}`,
      `Staff: ${place.staffRole === null ? 'no role yet; choose one with the option "staff"' : `<@&${place.staffRole}>`}`,
      `Staff's channel: ${place.staffChannel === null ? "none yet" : `<#${place.staffChannel}>`}`,
      `Time zone: ${plain(community.timezone)}`,
      "Players begin with `/character make`, then `/challenge`.",
      ...webLink(service, "House rules and the books are in the web app", `/communities/${community.id}`),
    ];
    return { tell: { content: lines.join("\n") } };
  },
  async suggest({ service }, name, typed) {
    if (name === "timezone") return matching(["UTC", ...Intl.supportedValuesOf("timeZone")], typed);
    return matching(
      [...service.shelf, ...TEMPLATES].map(({ id, name: title }) => ({ value: id, label: `${id}: ${title}` })),
      typed,
    );
  },
};

/** A rulebook that ships, a template, or an attached file. */
async function rulesIn(press: Press): Promise<Pick<PlaceSettings, "rulebook" | "rules"> | undefined> {
  const [id, file] = [press.text("rulebook"), press.file("rules")];
  if (id !== undefined && file !== undefined) refuse("invalid-value", 'Give either "rulebook" or "rules".');
  if (file !== undefined) return { rules: await download(press.settings, file) };
  if (id === undefined) return undefined;
  const template = TEMPLATES.find((each) => each.id === id);
  return template ? { rulebook: id, rules: template.text } : { rulebook: findRulebook(press.service.shelf, id).id };
}

function rulebooksOf({ service }: Press): string {
  const lines = [...service.shelf, ...TEMPLATES].map(({ id, summary }) => `${bold(id)}: ${plain(summary)}`);
  return ['Use `/setup` again, with one of these as its "rulebook", or your own file as its "rules":', ...lines].join(
    "\n",
  );
}

/** An interaction has only the server's id. */
async function serverName({ settings, outsider }: Press): Promise<string> {
  const rest = restOf(settings, { retries: 0, timeout: 2000, hashSweepInterval: 0, handlerSweepInterval: 0 });
  const server = (await rest.get(Routes.guild(outsider.place)).catch(() => undefined)) as APIGuild | undefined;
  return server?.name ?? "A Discord server";
}
