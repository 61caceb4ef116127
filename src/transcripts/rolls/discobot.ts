import { type Matcher, numbersIn, shown, spanOf } from "./matcher.ts";

/** `> :game_die: 3, 6`. Only the command says what the dice were. */
export const discobot: Matcher = {
  id: "discobot",
  cue: /:game_die:|🎲/,
  pattern: /^(?:> ?)?(?::game_die:|🎲|game_die) {0,4}(\d[\d, ]*)$/gm,
  read(match, { asked, from }) {
    if (from === "player") return undefined;
    return { ...spanOf(match), dice: asked ? [shown(asked, numbersIn(match[1] ?? ""))] : "unreadable" };
  },
};
