import { attempt, refuse } from "../basics/refusal.ts";
import { exactOrSimulation } from "../odds/odds.ts";
import { policyNamed } from "../odds/policies.ts";
import { nameOf } from "../odds/position.ts";
import type { Odds, Settings } from "../odds/result.ts";
import { scriptFight } from "../odds/script.ts";
import { Simulation } from "../odds/simulation.ts";
import { type Located, parseDocument } from "../referee/document.ts";
import type { Fight } from "../referee/fight.ts";
import type { HouseRules } from "../referee/house-rules.ts";
import { StepRefusal } from "../referee/scripts/script.ts";
import { oddsCsv, oddsPage, swingsPage } from "../reports/odds.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { inFile, readDocument } from "./files.ts";
import { readHouseRules } from "./rulings.ts";
import type { Limits } from "./sharing.ts";
import { type Format, fromFlag, print, printJson, printPages, WrongCall } from "./terminal.ts";

export interface OddsFlags extends Limits, Pick<Settings, "runs" | "seed" | "policy" | "simulate"> {
  rules?: string;
}

interface Question {
  document: Located;
  house: HouseRules | undefined;
  fight: Fight;
  settings: Settings;
}

/** The script's fight, where its steps stop, and how its odds are to be found. */
export async function readQuestion(file: string, flags: OddsFlags & { format: string }): Promise<Question> {
  const { runs, seed, policy, simulate } = flags;
  const house = await readHouseRules(flags.rules);
  const document = readDocument(file, parseDocument);
  const fight = inFile(file, () => {
    const played = attempt(() => scriptFight(document, shelf, house));
    if (!(played instanceof Error)) return played;
    if (!(played instanceof StepRefusal)) throw played;
    const { step, code, message, line } = played.refused;
    if (flags.format === "json") printJson({ refused: played.refused });
    return refuse(code, `${step === 0 ? "The set-up" : `Step ${step}`} is refused. ${message}`, { line });
  });
  fromFlag("--policy", () => policyNamed(fight.rulebook, policy));
  return { document, house, fight, settings: { runs, seed, policy, simulate } };
}

export async function oddsCommand(file: string, flags: OddsFlags & { format: Format; chart?: boolean }): Promise<void> {
  const { format, chart } = flags;
  if (chart && format === "csv") throw new WrongCall("wrong-format", "--chart prints text, json, bbcode or markdown.");
  const { fight, settings } = await readQuestion(file, flags);
  const odds = await answer(fight, settings, flags);
  const until = performance.now() + flags.seconds * 1000;
  const watch = (): boolean => performance.now() < until;
  const swings = chart ? (await import("../odds/swings.ts")).swingsOf(fight, { ...settings, watch }) : undefined;
  if (format === "json") printJson({ ...odds, swings });
  else if (format === "csv") print(oddsCsv(odds));
  else {
    const { title } = fight.rulebook.view(fight.state, undefined);
    printPages([oddsPage(title, odds), ...(swings ? [swingsPage(swings)] : [])], format);
  }
}

async function answer(fight: Fight, settings: Settings, limits: Limits): Promise<Odds> {
  const simulation = exactOrSimulation(fight, settings);
  if (!(simulation instanceof Simulation)) return simulation;
  const { shareOut } = await import("./sharing.ts");
  const { rulebook, setup, state } = fight;
  await shareOut(
    {
      count: simulation.chunks,
      work: { rulebook: nameOf(rulebook), chunksOf: { setup, state, plan: simulation.plan } },
      run: (chunk) => simulation.play(chunk),
      add: (chunk, counts) => simulation.add(chunk, counts),
      share: () => simulation.share,
    },
    limits,
  );
  return simulation.odds();
}
