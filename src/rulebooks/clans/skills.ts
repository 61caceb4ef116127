import { parseRoll } from "../../dice/notation.ts";
import { roll } from "../../dice/roll.ts";
import type { Desk } from "../../referee/desk.ts";
import type { Options } from "./options.ts";

export const CRITICAL = 20;

export interface SkillRoll {
  faces: number[];
  total: number;
  success: boolean;
  critical: boolean;
  /** "1d20 [14] + 1 = 15" */
  working: string;
}

export function skillDiceAt(level: number, rolls: Options["skillRoll"]): { dice: string; target: number } {
  return rolls[level as keyof Options["skillRoll"]];
}

/** A roll that nobody contests: healing, hunting, slipping away to a meeting. */
export function rollSkill(label: string, level: number, desk: Desk<Options>): SkillRoll {
  const { dice, target } = skillDiceAt(level, desk.assume("skillRoll"));
  const sidesRolled: number[] = [];
  const [result] = roll(parseRoll(dice), {
    roll(_, count, sides) {
      sidesRolled.push(sides);
      return desk.roll(label, count, sides);
    },
  });
  const { faces = [], total = 0, working = "" } = result ?? {};
  // Only a lone d20 has natural results.
  const natural = faces.length === 1 && sidesRolled[0] === 20 ? faces[0] : undefined;
  const success = natural !== 1 && (natural === CRITICAL || total >= target);
  return { faces, total, success, critical: success && (natural === CRITICAL || total >= CRITICAL), working };
}

export interface Remedy {
  faces: number[];
  /** Below 0 for a fumble. */
  restores: number;
  working: string;
}

/** A Botany roll, and the healing die that a success earns. */
export function rollHealing(level: number, die: number, desk: Desk<Options>): Remedy {
  const botany = rollSkill("botany", level, desk);
  if (botany.success) {
    const [face = 0] = desk.roll("healing", 1, die);
    const restores = botany.critical ? face * 2 : face;
    const healing = botany.critical ? `a critical; d${die} ${face} doubled = ${restores}` : `d${die} heals ${face}`;
    return { faces: [...botany.faces, face], restores, working: `${botany.working}, ${healing}` };
  }
  const ones = botany.faces.filter((face) => face === 1).length;
  if (ones === 0) return { faces: botany.faces, restores: 0, working: `${botany.working}, a failure` };
  const harm = ones > 1 && desk.assume("healingFumble") === "each-one" ? ones : 1;
  return { faces: botany.faces, restores: -harm, working: `${botany.working}, a fumble that costs ${harm} HP` };
}
