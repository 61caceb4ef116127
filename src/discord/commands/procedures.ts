import { Cast } from "../../community/keeping/characters.ts";
import { sceneIn } from "../../community/outside/channels.ts";
import type { Call } from "../../community/outside/people.ts";
import { NoLeave, proceduresOf } from "../../community/scenes/leave.ts";
import { runProcedure } from "../../community/scenes/scenes.ts";
import type { Reads } from "../../community/storage.ts";
import { hasRole } from "../../community/visit.ts";
import { findStep } from "../../referee/action.ts";
import type { Procedure } from "../../referee/rulebook.ts";
import { AS, activeNames, change, currentCharacter, look, NONCE, ownName } from "../calls.ts";
import { doneWith } from "../fight/moves.ts";
import { mendable } from "../forms.ts";
import { addressOf, MOST, type Modal, modal } from "../message.ts";
import { matching, option } from "../options.ts";
import type { Command, Handler, Press, Reply } from "../press.ts";
import { blankOf, keysFor, parseKeys, suggestKeys } from "../typed-keys.ts";
import { offerToAsk } from "./leave.ts";

export const doCommand: Command = {
  name: "do",
  description: "One of your rulebook's procedures: a skill, a risk roll, a patrol, a healing roll",
  options: [
    option("procedure", "What you do", { required: true, suggested: true }),
    option("details", "Keys and values, with commas between", { suggested: true }),
    option("post", "What you write", { length: MOST.input }),
    AS,
    NONCE,
  ],
  async run(press) {
    const call = await look(press);
    const procedure = findStep(proceduresOf(call.rulebook), nameIn(press));
    const keys = keysFor(procedure);
    if (press.text("details") !== undefined || !keys.some(({ required }) => required)) return submitProcedure(press);
    return { modal: formOf(press, blankOf(keys), await doerOf(press, call, procedure)) };
  },
  async suggest(press, name, typed) {
    const call = await look(press);
    const procedures = Object.entries(proceduresOf(call.rulebook));
    // Staff enter some steps in a player's name.
    const isStaff = hasRole(call, "staff");
    if (name === "as") return matching(await activeNames(call, isStaff ? "anyone's" : "own"), typed);
    if (name === "details")
      return suggestKeys(keysFor(procedures.find(([each]) => each === press.text("procedure"))?.[1]), typed);
    const open = procedures.filter(([, { by }]) => isStaff || by !== "staff");
    return matching(
      open.map(([value, { summary }]) => ({ value, label: `${value}: ${summary}` })),
      typed,
    );
  },
};

const nameIn = (press: Press): string => press.text("procedure") ?? press.address.join(":");

function formOf(press: Press, details = press.text("details"), as = press.text("as")): Modal {
  const nonce = press.text("nonce");
  return modal(nameIn(press), addressOf("do", nameIn(press)), [
    { name: "details", label: "Details: fill in after the colons", long: true, optional: true, value: details },
    { name: "post", label: "Your post", long: true, optional: true, value: press.text("post") },
    { name: "as", label: "Your character, if one does this", optional: true, value: as },
    ...(nonce === undefined ? [] : [{ name: "nonce", label: "Your nonce", optional: true, value: nonce }]),
  ]);
}

/** With nothing typed, there is nothing to mend. */
export const submitProcedure: Handler = (press) =>
  (press.text("details") ?? press.text("post")) === undefined ? run(press) : mendable(run, formOf)(press);

async function doerOf(press: Press, call: Call<Reads>, { by }: Procedure): Promise<string | undefined> {
  if (by === "staff") return undefined;
  const cast = await Cast.of(call);
  return by === "anyone"
    ? (press.text("as") ?? (await currentCharacter(call, cast))?.name)
    : ownName(press, call, cast);
}

function run(press: Press): Promise<Reply> {
  return perform(press).catch((error: unknown) =>
    error instanceof NoLeave ? offerToAsk(press, error) : Promise.reject(error),
  );
}

function perform(press: Press): Promise<Reply> {
  const name = nameIn(press);
  return change(press, async (call) => {
    const procedure = findStep(proceduresOf(call.rulebook), name);
    const [as, details] = [await doerOf(press, call, procedure), parseKeys(press.text("details"), keysFor(procedure))];
    const request = { ...details, do: name, as, text: press.text("post"), nonce: press.text("nonce") };
    const scene = await sceneIn(call, press.channel, press.channelName);
    const { working, receipt } = await runProcedure(call, scene, request, undefined);
    return doneWith({ working: [{ text: working }], receipt });
  });
}
