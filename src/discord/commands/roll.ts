import { MOST_CHARACTERS } from "../../dice/limits.ts";
import { makeRoll, parseRoll } from "../../dice/notation.ts";
import { systemDice } from "../../dice/random.ts";
import { roll } from "../../dice/roll.ts";
import { MOST } from "../message.ts";
import { option } from "../options.ts";
import type { Command } from "../press.ts";
import { bold, clip, plain } from "../text.ts";

export const rollCommand: Command = {
  name: "roll",
  description: "Roll dice",
  public: true,
  anywhere: true,
  options: [option("dice", "Such as 4d6kh3, or 1d20+5 to hit", { required: true, length: MOST_CHARACTERS })],
  async run(press) {
    const parsed = parseRoll(press.needed("dice"));
    const results = roll(parsed, systemDice());
    const totals = results.map(({ total, success }) =>
      success === undefined ? total : `${total} (${success ? "success" : "failure"})`,
    );
    const comment = parsed.comment ? ` ${plain(clip(parsed.comment, 200))}` : "";
    const headline = `🎲 ${bold(clip(totals.join(", "), 1400))}${comment}`;
    const content = [headline, ...results.map(({ working }) => plain(working))].join("\n");
    if (content.length <= MOST.content) return { say: { content } };
    const text = results.map(({ total, working }) => `${total}: ${working}\n`).join("");
    const read = plain(clip(makeRoll(parsed), 60));
    return { say: { content: `${headline}\n${read}: the faces are in the file.`, file: { name: "roll.txt", text } } };
  },
};
