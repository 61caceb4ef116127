import { readdirSync, readFileSync } from "node:fs";
import { makeRoll, parseRoll } from "../../src/dice/notation.ts";
import { seededDice } from "../../src/dice/random.ts";
import { roll } from "../../src/dice/roll.ts";
import { parseRecord } from "../../src/record/parse.ts";
import { verify } from "../../src/record/verify.ts";
import { parseDocument } from "../../src/referee/document.ts";
import { parseHouseRules } from "../../src/referee/house-rules.ts";
import { check } from "../../src/referee/scripts/check.ts";
import { play } from "../../src/referee/scripts/play.ts";
import { pagesOf } from "../../src/reports/pages.ts";
import { makeBBCode, makeMarkdown } from "../../src/reports/posts.ts";
import { rulebookFileFrom, TEMPLATES } from "../../src/rulebooks/files.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { rosterOf } from "../../src/tally/sheets/roster.ts";
import { parseSheets } from "../../src/tally/sheets/sheets.ts";
import { sealAgain } from "../support/forge.ts";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { tallyText } from "../support/tally.ts";

export const filesUnder = (folder, pattern = /./) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

function report(ruling) {
  const pages = pagesOf(ruling);
  return makeBBCode(pages) + makeMarkdown(pages);
}

async function playedRecords() {
  const { startSpar, attack, get } = playerOf((await startService("sqlite")).call);
  const fight = await startSpar();
  for (let moves = 0; moves < 3; moves++) await attack(fight, { text: "A swing.", nonce: "n" });
  return [JSON.stringify(await get(`/fights/${fight.id}/record`), null, 1)];
}

/** Each reader of users' text: samples to damage, and all that is done with what it reads. */
export const PARSERS = {
  notation: {
    samples: () => [
      "4d6kh3+2",
      "5d20>=11 # hits",
      "//roll-dice4-sides90 at Bex",
      "[roll=Bite]1d20+5 adv[/roll]",
      "3#(2d6ro<2!+1d8[fire])*2/3<=10",
      "/roll dice: 10d10ie9dl2cs>=8 ! keep going",
    ],
    read(text) {
      const parsed = parseRoll(text);
      return [makeRoll(parsed), roll(parsed, seededDice(1))];
    },
  },
  transcripts: {
    samples: () => [...filesUnder("examples", /\.(?:log|html|txt)$/), ...filesUnder("test/rulebooks", /\.txt$/)],
    read: (text) => report(tallyText(text, shelf)),
  },
  scripts: {
    samples: () => filesUnder("test/rulebooks", /scripts.*\.yaml$/).flatMap((file) => file.split(/^---\n/m)),
    read(text) {
      const played = play(parseDocument(text), shelf);
      return "refused" in played ? played : report(played);
    },
  },
  sheets: {
    samples: () => [
      'name,ageMonths,size,wounded,perks\nZoë,24,extra-small,true,"sleuth-3, medic-2"\nBoro,40,large,no,\n',
      "| Name | Dice | Health |\n|---|---|---|\n| Ash | 4d60 | 40 |\n| Bex | 3d50 | 30 |\n",
      "- name: Fern\n  moons: 30\n  rank: guard\n  str: 3\n  dex: 2\n  bot: 2\n  per: 2\n",
      '{"Ash": {"dice": {"combat": "2d38", "stealth": "2d30"}, "health": 20}}',
    ],
    read: (text) => rosterOf(parseSheets(text), shelf[text.length % shelf.length], []),
  },
  "house-rules": {
    samples: () => [
      ...filesUnder("examples", /rules\.yaml$/),
      "extends: proctor\noptions:\n  hitChart:\n    - { from: 10, points: 1 }\n    - { from: 50, points: 4 }\n",
      'transcripts:\n  bots: [Dicey]\n  rollPatterns: ["{roller} throws {dice}: {faces}"]\nextends: clans\n',
    ],
    read: (text) => parseHouseRules(text, shelf),
  },
  "rulebook-files": {
    samples: () => TEMPLATES.map(({ text }) => text),
    read(text) {
      const { rulebook, tests, guide } = rulebookFileFrom(text);
      return [guide(), tests.map((script) => check(script, [rulebook]))];
    },
  },
  records: {
    samples: playedRecords,
    read(text) {
      const record = parseRecord(text);
      // Sealed again, the damage gets past the chain and reaches the rules.
      return [verify(record, shelf), verify(sealAgain(record), shelf)];
    },
  },
};
