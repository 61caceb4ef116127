// The folder of someone who follows the docs: every file that they name, and a store with a community in it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "../../src/store/backup.ts";
import { exportCommunity } from "../../src/store/transfer.ts";
import { addCommunity, LIONS } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { blocksOf } from "./pages.ts";

const example = (name) => readFileSync(`examples/${name}`, "utf8");
const firstBlock = (page, language) => blocksOf(page).find((block) => block.language === language).text;

/** Ash's roll on line 14 does not say whom it is for. */
const DOUBTFUL_LOG = `Keeper: Mass spar, no SIDs
${"Keeper: ((waiting for everyone))\n".repeat(8)}OnlineHost: Ash rolled 1 100-sided die: 90
OnlineHost: Bex rolled 1 100-sided die: 50
OnlineHost: Cid rolled 1 100-sided die: 10
Ash: ::swings wildly::
OnlineHost: Ash rolled 2 30-sided dice: 30 2
`;

/** A fight under the first template. */
const OWN_LOG = `OnlineHost: Ash rolled 1 20-sided die: 15
OnlineHost: Bex rolled 1 20-sided die: 4
Ash: ::attacks Bex::
OnlineHost: Ash rolled 1 20-sided die: 12
OnlineHost: Ash rolled 1 8-sided die: 6
`;

const FILES = {
  "fight.log": example("spar.log"),
  "page1.html": example("pride-mybb.html"),
  "page2.html": example("pride-mybb.html"),
  "sheets.csv": "Name,Dice\nQuill,4d41\nThornwick,4d41\n",
  "house.yaml": example("house-rules.yaml"),
  "fight.yaml": firstBlock("docs/scripts.md", "yaml"),
  "lions.yaml": example("odds/death-match.yaml"),
  "spar.yaml": example("odds/spar.yaml"),
  "river-duel.yaml": firstBlock("docs/rulebook-tutorial.md", "yaml"),
  "rules.yaml": readFileSync("templates/starter.yaml", "utf8"),
};

/** Fills the folder, and gives what stands for the docs' words in capitals. */
export async function layDesk(folder) {
  const cleanUps = [];
  const place = { data: join(folder, "dicewarden-data") };
  const settings = { place, clock: { now: Date.now() }, cleanUp: (work) => cleanUps.push(work) };
  const world = await startService("sqlite", settings);
  try {
    const { id } = await addCommunity(world, { ...LIONS, owner: "Olu" });
    const fighters = ["Ash", "Bex"].map((name) => ({ name, dice: "4d50" }));
    const fight = await world.as().post("/fights", { rulebook: "proctor", type: "spar", fighters });
    const record = JSON.stringify(await world.as().get(`/fights/${fight.id}/record`));
    for (const [name, text] of Object.entries({ ...FILES, "record.json": record }))
      writeFileSync(join(folder, name), text);
    for (const name of ["examples", "templates"]) cpSync(name, join(folder, name), { recursive: true });
    await backUp(world.store, join(folder, "monday.backup"));
    await exportCommunity(world.store, id, join(folder, "plains.export"));
    return { ID: fight.id, SEAT: fight.seats.Ash, RECEIPT: (await world.as().get(`/fights/${fight.id}`)).receipt };
  } finally {
    for (const work of cleanUps) await work();
  }
}

/** The same names mean other files on some pages. */
export function arrangeFor(commands, folder) {
  if (commands.includes("--answer")) writeFileSync(join(folder, "fight.log"), DOUBTFUL_LOG);
  if (commands.includes("fight.log --rules rules.yaml")) writeFileSync(join(folder, "fight.log"), OWN_LOG);
  if (!commands.includes("*.yaml")) return;
  const others = Object.keys(FILES).filter((name) => name.endsWith(".yaml") && name !== "fight.yaml");
  for (const name of others) rmSync(join(folder, name));
}
