/** What a log shows of a fighter who never rolls, such as one who is felled before their first turn. */
import { sum } from "../../../dice/source.ts";
import type { Call } from "../../common/chat-room/calls.ts";
import type { NamedScore } from "../../common/chat-room/score-lines.ts";
import { totalPoints } from "../../common/hit-chart.ts";
import type { Options } from "../options.ts";
import type { Attack, Beat } from "./attacks.ts";
import type { ScoreLine } from "./beats.ts";

export interface Fate {
  /** The most damage that they may have taken. */
  most: number;
  /** The most damage with which the room still had them in play. */
  survived: number;
  /** Their damage when the match went on, or ended, without them. Absent if it has not, or they were only away. */
  stoppedAt: number | undefined;
  /** The room says that they are out, drops them from the score, or names another as the winner. */
  isShownOut: boolean;
}

const AWAY = ["skipped", "removed", "leaves", "disqualified"];

export function fateOf(name: string, beats: readonly Beat[], chart: Options["hitChart"]): Fate {
  const fate: Fate = { most: 0, survived: 0, stoppedAt: undefined, isShownOut: false };
  const lastListed = beats.findLastIndex((beat) => beat.kind === "score" && entryOf(name, beat) !== undefined);
  const attackers: string[] = [];
  let [damage, unplaced, posted] = [0, 0, 0];
  let isAway = false;
  const showOut = (): void => {
    if (!fate.isShownOut) Object.assign(fate, { isShownOut: true, stoppedAt: damage + unplaced });
  };
  const readScore = (line: ScoreLine, at: number): void => {
    const { figure, out } = entryOf(name, line) ?? {};
    if (figure !== undefined) {
      // Whoever is still being hit was still standing.
      if (figure > posted && !fate.isShownOut) {
        Object.assign(fate, { survived: posted, stoppedAt: fate.stoppedAt === undefined ? undefined : figure });
      }
      [damage, posted, unplaced] = [figure, figure, 0];
    }
    if (out || (at > lastListed && line.scores.length > 1 && damage > 0)) showOut();
  };
  const readAttack = (attack: Attack): void => {
    const isNewRound = attackers.includes(attack.by) && attackers.at(-1) !== attack.by;
    if (isNewRound) fate.stoppedAt ??= damage;
    attackers.push(attack.by);
    const { sure, perhaps } = pointsAt(name, attack, chart);
    damage += sure;
    unplaced += perhaps;
  };
  const readCall = ({ what, names }: Call): void => {
    const isNamed = names.includes(name);
    isAway ||= isNamed && AWAY.includes(what) && !fate.isShownOut;
    if (what === (isNamed ? "out" : "wins")) showOut();
  };
  for (const [at, beat] of beats.entries()) {
    if (beat.kind === "score") readScore(beat, at);
    if (beat.kind === "attack") readAttack(beat);
    if (beat.kind === "call") readCall(beat);
    if (beat.kind === "presence" && beat.by === name && damage === 0) isAway = beat.post.presence === "left";
  }
  return { ...fate, most: damage + unplaced, ...(isAway && { stoppedAt: undefined, isShownOut: false }) };
}

function entryOf(name: string, { scores }: ScoreLine): NamedScore | undefined {
  return scores.find((score) => score.name === name);
}

/** What an attack does to this fighter by its words, and what it may do where they leave its target open. */
function pointsAt(name: string, { aim, parts }: Attack, chart: Options["hitChart"]): { sure: number; perhaps: number } {
  const points = parts.map(({ faces }) => totalPoints(faces, chart));
  const targets = aim.parts.length > 1 ? aim.parts.map(({ target }) => target) : aim.victims;
  const isTold = targets.length === parts.length;
  return isTold ? { sure: points[targets.indexOf(name)] ?? 0, perhaps: 0 } : { sure: 0, perhaps: sum(points) };
}
