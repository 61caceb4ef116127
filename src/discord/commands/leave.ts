import { ButtonStyle } from "discord.js";
import { listOf } from "../../basics/wording.ts";
import { Cast, needToPlay } from "../../community/keeping/characters.ts";
import { sceneIn } from "../../community/outside/channels.ts";
import type { NoLeave } from "../../community/scenes/leave.ts";
import { runProcedure } from "../../community/scenes/scenes.ts";
import { fetchOwn } from "../../community/visit.ts";
import { change, look } from "../calls.ts";
import { doneWith } from "../fight/moves.ts";
import { reasonFor } from "../forms.ts";
import { addressOf, button, MOST, rowsOf } from "../message.ts";
import type { Handler, Press, Reply } from "../press.ts";
import { bold, clip, plain } from "../text.ts";

// A procedure that takes in another player's character needs their leave, which is asked for and given with a button.

export async function offerToAsk(press: Press, refusal: NoLeave): Promise<Reply> {
  const { step, from } = refusal;
  const asker = (await Cast.of(await look(press))).active(step.by);
  const buttons = from
    .slice(0, MOST.rows * MOST.buttonsInRow)
    .map(({ id, name }) =>
      button(`Ask ${name}'s player`, addressOf("ask", asker.id, id, step.do), ButtonStyle.Primary),
    );
  // The longest address is that of the answer.
  if (buttons.some(({ custom_id }) => custom_id.length > MOST.customId - 2))
    return { tell: { content: reasonFor(refusal) } };
  const whose = plain(clip(listOf(from.map(({ name }) => `${name}'s player`)), 1500));
  return { tell: { content: `${whose} must first allow this. Then use \`/do\` again.`, rows: rowsOf(buttons) } };
}

export const leaveHandlers: Record<string, Handler> = {
  async ask(press) {
    const [askerId = "", otherId = "", procedure = ""] = press.address;
    const call = await look(press);
    const asker = await fetchOwn(call, "characters", askerId, "character");
    const other = await fetchOwn(call, "characters", otherId, "character");
    needToPlay(call, asker);
    const player = await call.db.find("identities", { realm: "discord", account: other.owner ?? "" });
    const pings = player === undefined ? [] : [player.user];
    const question = `${bold(asker.name)} asks to include ${bold(other.name)} in one "${plain(procedure)}".`;
    const rows = rowsOf([button("Allow", addressOf("allow", ...press.address), ButtonStyle.Success)]);
    return { say: { content: [question, ...pings.map((user) => `<@${user}>`)].join(" "), rows, pings } };
  },
  allow: (press) =>
    change(press, async (call) => {
      const [askerId = "", otherId = "", to] = press.address;
      const { name: who } = await fetchOwn(call, "characters", askerId, "character");
      const own = await fetchOwn(call, "characters", otherId, "character");
      needToPlay(call, own);
      const scene = await sceneIn(call, press.channel, press.channelName);
      const { working, receipt } = await runProcedure(call, scene, { do: "allow", as: own.name, who, to }, undefined);
      return doneWith({ working: [{ text: working }], receipt });
    }),
};
