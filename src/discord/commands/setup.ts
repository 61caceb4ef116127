import { type APIGuild, PermissionFlagsBits, Routes } from "discord.js";
import { refuse } from "../../basics/refusal.ts";
import { changeFrom, findPlace } from "../../community/outside/people.ts";
import { setUpPlace } from "../../community/outside/places.ts";
import { changeSettings } from "../../community/people/communities.ts";
import { findRulebook } from "../../referee/setup.ts";
import { restOf } from "../api.ts";
import { look, webLink } from "../calls.ts";
import { matching, option } from "../options.ts";
import type { Command, Press } from "../press.ts";
import { bold, plain } from "../text.ts";
import { typedName } from "../typed-keys.ts";

export const setupCommand: Command = {
  name: "setup",
  description: "Make this server a community, or change its settings",
  permission: PermissionFlagsBits.ManageGuild,
  options: [
    option("rulebook", "The rules that you fight by", { suggested: true }),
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
    const [rulebook, staffRole] = [press.text("rulebook"), press.text("staff")];
    if (staffRole === outsider.place) refuse("invalid-value", "That role would make everyone staff: choose another.");
    const isNew = (await findPlace(service.storage, "discord", outsider.place)) === undefined;
    if (isNew && rulebook === undefined && press.text("community") === undefined)
      return { tell: { content: rulebooksOf(press) } };
    const name = typedName("name", press.text("name") ?? (await serverName(press)));
    if (!isNew && press.text("name") !== undefined)
      await changeFrom(service, outsider, (call) => changeSettings(call, { name }));
    const { place, community } = await setUpPlace(service, outsider, {
      name,
      rulebook: rulebook && findRulebook(service.shelf, rulebook).id,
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
      service.shelf.map(({ id, name: title }) => ({ value: id, label: `${id}: ${title}` })),
      typed,
    );
  },
};

function rulebooksOf({ service }: Press): string {
  const lines = service.shelf.map(({ id, summary }) => `${bold(id)}: ${plain(summary)}`);
  return ['Use `/setup` again, with one of these as its "rulebook":', ...lines].join("\n");
}

/** An interaction has only the server's id. */
async function serverName({ settings, outsider }: Press): Promise<string> {
  const rest = restOf(settings, { retries: 0, timeout: 2000, hashSweepInterval: 0, handlerSweepInterval: 0 });
  const server = (await rest.get(Routes.guild(outsider.place)).catch(() => undefined)) as APIGuild | undefined;
  return server?.name ?? "A Discord server";
}
