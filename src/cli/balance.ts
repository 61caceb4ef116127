import { parseAxis } from "../odds/axes.ts";
import { type Cell, completed, type Layout, layOut, workOut } from "../odds/balance.ts";
import { nameOf } from "../odds/position.ts";
import type { Fields } from "../referee/schema.ts";
import { balanceCsv, balanceText, heatMap, type Shade } from "../reports/balance.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { type OddsFlags, readQuestion } from "./odds.ts";
import { shareOut } from "./sharing.ts";
import { fromFlag, paint, print, printJson } from "./terminal.ts";

interface Flags extends OddsFlags {
  format: "text" | "json" | "csv" | "heat";
  vary: string[];
}

/** From orange to blue by way of white, which colour-blind eyes tell apart. These are of a terminal's 256 colours. */
const HEAT = [166, 208, 215, 223, 255, 153, 117, 75, 33];

const inColour: Shade = (text, chance) =>
  `\x1b[38;5;16;48;5;${HEAT[Math.min(HEAT.length - 1, Math.floor(chance * HEAT.length))]}m${text}   \x1b[0m`;

export async function balanceCommand(file: string, flags: Flags): Promise<void> {
  const { document, house, fight, settings: given } = await readQuestion(file, flags);
  const { cells, settings, ...table } = fromFlag("--vary", () =>
    layOut(document.value as Fields, flags.vary.map(parseAxis), shelf, house, given),
  );
  const done: Cell[] = [];
  let count = 0;
  await shareOut<Cell>(
    {
      count: cells.length,
      work: { rulebook: nameOf(fight.rulebook), cellsOf: { cells, settings, options: house?.options ?? {} } },
      run: (index, watch) => workOut(cells[index] as Layout["cells"][number], shelf, house, { ...settings, watch }),
      add(index, cell) {
        done[index] = cell;
        count += 1;
      },
      share: () => count / cells.length,
    },
    flags,
  );
  const balance = { ...table, cells: completed(cells, done) };
  if (balance.cells.every(({ odds }) => odds === undefined)) process.exitCode ??= 1;
  if (flags.format === "json") printJson(balance);
  else if (flags.format === "csv") print(balanceCsv(balance));
  else if (flags.format === "text") print(balanceText(balance));
  else print(heatMap(balance, paint().bold("") === "" ? undefined : inColour));
}
