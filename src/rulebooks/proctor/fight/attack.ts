import type { Go } from "../events.ts";
import type { Part } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import { aim, wastedParts } from "./aim.ts";
import { outOfTurn, useGo } from "./claim.ts";
import { putOutTheFallen } from "./falling.ts";
import { defenseAgainst, offenseOn, stateMods } from "./mods.ts";
import { diceFor, discardRolls, discardsSplit, rollParts } from "./own-dice.ts";
import type { DeskPlay, Play } from "./play.ts";
import { earnDouble, strikeInstant, takeSelfies } from "./sids.ts";
import { hintAtTeamTactics } from "./team-tactics.ts";

type Attack = ActionNamed<"attack">;

const OUT_OF_TURN = {
  retracted: "A roll out of turn is retracted, and the fighter rolls as usual on their turn.",
  stands: "A roll out of turn may stand, and the fighter's next turn is then skipped.",
};

/** An attack in an open fight. */
export function attack(play: DeskPlay, action: Attack): void {
  const { by } = action;
  const message = outOfTurn(play, by);
  if (message !== undefined) {
    const remedy = action.outOfTurn ?? play.state.terms.outOfTurn;
    play.desk.breach({ code: "out-of-turn", fighter: by, message, rule: OUT_OF_TURN[remedy] });
    if (remedy === "retracted") {
      discardRolls(play, by, "out-of-turn", OUT_OF_TURN.retracted);
      return;
    }
  }
  strike(play, action);
}

/** The attack itself, once the fighter's right to it is settled. */
export function strike(play: DeskPlay, action: Attack): void {
  const { by } = action;
  const { count, sides } = diceFor(play, action);
  if (action.mods !== undefined) stateMods(play, by, action.mods);
  if (discardsSplit(play, action, count)) {
    oweReroll(play, by, []);
    return;
  }
  const parts = aim(play, action, count);
  const wasted = wastedParts(play, play.fighter(by), parts);
  const rolls = rollParts(play, by, parts, sides);
  if (rolls.every((faces) => faces === undefined) && wasted.length === 0) {
    oweReroll(play, by, parts);
    return;
  }

  const go = useGo(play, by);
  const landed: number[][] = [];
  for (const [index, part] of parts.entries()) {
    const faces = rolls[index];
    if (faces === undefined) continue;
    if (wasted.includes(part)) play.emit({ kind: "wasted", by, target: part.target, faces });
    else {
      landBlow(play, by, go, part, faces, sides);
      takeSelfies(play, by, faces);
      strikeInstant(play, by, part.target, faces);
      landed.push(faces);
    }
  }
  if (play.state.ending !== undefined) return;
  const { status } = play.fighter(by);
  putOutTheFallen(play);
  const felledBySelfies = play.fighter(by).status !== status;
  if (!felledBySelfies) earnDouble(play, by, go, landed);
  hintAtTeamTactics(play, by);
}

function oweReroll(play: Play, by: string, parts: Part[]): void {
  if (play.state.terms.rerollWrongDice) play.emit({ kind: "reroll-owed", by, parts });
  else useGo(play, by);
}

/** Mods change the roll's total, not each die, and only when it hits on its own. */
function landBlow(play: Play, by: string, go: Go, { target, items }: Part, faces: number[], sides: number): void {
  const { hits, working } = play.score(faces);
  const added = offenseOn(play, by, items, faces);
  const stopped = defenseAgainst(play, target, faces, sides);
  const [offense, defense] = hits > 0 ? [added, stopped] : [0, 0];
  const total = Math.max(0, hits + offense - defense);
  const board = play.boardAfter(target, total, by, total);
  play.emit({ kind: "blow", by, go, target, faces, working, offense, defense, total, board });
}
