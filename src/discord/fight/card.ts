import { type APIEmbed, ButtonStyle } from "discord.js";
import { listOf } from "../../basics/wording.ts";
import { type Standing as FightStanding, standingOf } from "../../community/fights/moves.ts";
import type { Ring } from "../../community/fights/ring.ts";
import type { Reads } from "../../community/storage.ts";
import type { Standing } from "../../referee/verdict.ts";
import { headlineOf } from "../../reports/pages.ts";
import { webLink } from "../calls.ts";
import { addressOf, type Button, button, COLOURS, type Message, MOST, rowsOf } from "../message.ts";
import { asMany, bold, clip, moment, plain } from "../text.ts";
import { buttonsOf, distinct, isOpen, publicOffers } from "./offers.ts";

const BAR = 10;

export const myMovesButton = (fight: string): Button => button("My moves", addressOf("moves", fight, 0));

/** How a fight stands, with a button for each move. What does not fit, and staff's moves, are under "My moves". */
export function cardOf(ring: Ring<Reads>): Required<Pick<Message, "embeds" | "rows">> {
  const { row, service } = ring;
  const moves = distinct(publicOffers(ring).flatMap((offer) => buttonsOf(row, offer)));
  const isMain = ({ style }: Button): boolean => style === ButtonStyle.Primary;
  const inOrder = [...moves.filter(isMain), ...moves.filter((move) => !isMain(move))];
  const more = isOpen(row) && (moves.length > 0 || row.status === "unfinished") ? [myMovesButton(row.id)] : [];
  return {
    embeds: [embedOf(standingOf(row), webLink(service, "The whole fight, on the web", `/fights/${row.id}`))],
    rows: rowsOf([...inOrder.slice(0, MOST.rows * MOST.buttonsInRow - 1), ...more]),
  };
}

function embedOf(fight: FightStanding, link: string[]): APIEmbed {
  const top = bold(clip(fight.title, 200));
  const bottom = [...stateOf(fight), ...link].join("\n");
  const room = MOST.description - top.length - bottom.length - 4;
  const lines = (nameLength: number, bars: boolean): string[] =>
    fight.fighters.map((fighter) => lineOf(fighter, nameLength, bars));
  // A crowd loses its bars and the ends of long names before it loses a fighter.
  const fitting = [lines(100, true), lines(32, true), lines(32, false)].find((each) => each.join("\n").length <= room);
  return {
    description: [top, asMany(fitting ?? lines(16, false), room), bottom].join("\n\n"),
    color: COLOURS[fight.status === "finished" ? "good" : "open"],
  };
}

function stateOf(fight: FightStanding): string[] {
  if (fight.status === "finished") return resultOf(fight);
  const clock = {
    paused: "The clock is paused.",
    overdue: "The deadline has passed, and staff will say what follows.",
  };
  const until = fight.deadline === undefined || fight.clock !== undefined ? "" : ` until ${moment(fight.deadline)}`;
  return [
    `Waiting for ${plain(clip(listOf(fight.waitingFor), 200)) || "staff"}${until}.`,
    ...(fight.clock === undefined ? [] : [clock[fight.clock]]),
  ];
}

export function resultOf(fight: FightStanding): string[] {
  const why = [fight.reason, fight.rule && `Rule: ${fight.rule}`].flatMap((line) => line || []);
  return [bold(clip(headlineOf({ ...fight, questions: [] }), 200)), ...why.map((line) => clip(plain(line), 400))];
}

function lineOf(fighter: Standing, nameLength: number, bars: boolean): string {
  const { name, side, score, maxScore, health, maxHealth, mana, maxMana, xp, dice, condition } = fighter;
  const gauge = (word: string, left?: number, full?: number): string | undefined => {
    if (left === undefined) return undefined;
    return full ? `${word} ${bars ? `${barOf(left / full)} ` : ""}${left}/${full}` : `${word} ${left}`;
  };
  const figures = [
    gauge("health", health, maxHealth),
    gauge("mana", mana, maxMana),
    health === undefined ? gauge("score", score, maxScore) : gauge("dealt", score || undefined, maxScore),
    xp !== undefined && `${xp} XP`,
    dice && plain(`dice ${dice}`),
    side && side !== name && plain(`side ${clip(side, nameLength)}`),
    condition && plain(clip(condition, 2 * nameLength)),
  ];
  return [bold(clip(name, nameLength)), ...figures.filter(Boolean)].join(" · ");
}

/** It is empty only at nothing, and full only when whole. */
function barOf(share: number): string {
  const full = share <= 0 ? 0 : share >= 1 ? BAR : Math.min(BAR - 1, Math.max(1, Math.round(share * BAR)));
  return "▰".repeat(full) + "▱".repeat(BAR - full);
}
