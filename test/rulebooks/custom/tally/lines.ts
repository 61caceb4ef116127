import { MINUTE } from "../../../../src/basics/calendar.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { chatForms } from "../../../support/chat-forms.ts";
import { forumForms } from "../../../support/forum-forms.ts";
import { tallyText } from "../../../support/tally.ts";

export const [CHAT, FORUM] = [chatForms[0], forumForms[0]];

/** Each line is "Name: words", with rolls as [d20 14] or [d6 2 5]. A ! before the d is a roll that was typed. */
export function fightsIn(rules, lines, { form = CHAT, ...request } = {}) {
  const said = lines.map((line, at) => {
    const [, author, rest] = /^(\w+): (.*)/.exec(line);
    const parts = rest
      .split(/ ?(\[.*?\]) ?/)
      .filter(Boolean)
      .map((part) => {
        const [, typed, sides, modifier, faces] = /^\[(!?)d(\d+)(\+\d)? (.*)\]/.exec(part) ?? [];
        return sides
          ? {
              sides: Number(sides),
              faces: faces.split(" ").map(Number),
              modifier: Number(modifier ?? 0),
              typed: typed === "!",
            }
          : part;
      });
    return { author, at: Date.parse("2026-03-14T09:00:00Z") + at * MINUTE, parts };
  });
  return tallyText(form.write(said), shelf, { rules, ...request }).fights;
}

export const read = (...given) => fightsIn(...given)[0];
export const healthOf = ({ fighters }) => Object.fromEntries(fighters.map(({ name, health }) => [name, health]));
export const choicesOf = ({ questions }) => questions.map(({ choices }) => choices.toSorted());
