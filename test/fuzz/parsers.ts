import { makeRoll, parseRoll } from "../../src/dice/notation.ts";
import { rollOdds } from "../../src/dice/odds.ts";
import { seededDice } from "../../src/dice/random.ts";
import { roll } from "../../src/dice/roll.ts";
import { argumentsOf, readPost } from "../../src/discourse/reading.ts";
import { fieldsOf } from "../../src/discourse/values.ts";
import { inspect } from "../../src/odds/inspection/inspect.ts";
import { parseRecord } from "../../src/record/parse.ts";
import { verify } from "../../src/record/verify.ts";
import { parseDocument } from "../../src/referee/document.ts";
import { parseHouseRules } from "../../src/referee/house-rules.ts";
import { schemaOf } from "../../src/referee/schema.ts";
import { play } from "../../src/referee/scripts/play.ts";
import { pagesOf } from "../../src/reports/pages.ts";
import { makeBBCode, makeMarkdown } from "../../src/reports/posts.ts";
import { rulebookFileFrom } from "../../src/rulebooks/files.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { rosterOf } from "../../src/tally/sheets/roster.ts";
import { parseSheets } from "../../src/tally/sheets/sheets.ts";
import { sealAgain } from "../support/forge.ts";
import { tallyText } from "../support/tally.ts";
import { FORUM_POSTS, fightsUnderFiles, filesUnder, playedRecords, ROLLS, RULEBOOK_FILES } from "./samples.ts";

function report(ruling) {
  const pages = pagesOf(ruling);
  return makeBBCode(pages) + makeMarkdown(pages);
}

/** Each reader of users' text: samples to damage, and all that is done with what it reads. */
export const PARSERS = {
  notation: {
    samples: () => ROLLS,
    read(text) {
      const parsed = parseRoll(text);
      return [makeRoll(parsed), roll(parsed, seededDice(1))];
    },
  },
  "odds-of-rolls": {
    samples: () => ROLLS,
    quickRuns: 100,
    read(text) {
      const { outcomes } = rollOdds(parseRoll(text));
      const whole = outcomes.reduce((sum, { chance }) => sum + chance, 0);
      if (!(Math.abs(whole - 1) < 1e-6)) throw new Error(`The chances add up to ${whole}.`);
    },
  },
  transcripts: {
    samples: () => [...filesUnder("examples", /\.(?:log|html|txt)$/), ...filesUnder("test/rulebooks", /\.txt$/)],
    read: (text) => report(tallyText(text, shelf)),
  },
  "logs-under-files": {
    samples: fightsUnderFiles,
    quickRuns: 12,
    read(text) {
      const rules = RULEBOOK_FILES[Number.parseInt(text, 10)] ?? RULEBOOK_FILES[0];
      return report(tallyText(text.slice(text.indexOf("\n") + 1), shelf, { rules }));
    },
  },
  "forum-commands": {
    samples: () => FORUM_POSTS,
    read(text) {
      const { shape } = schemaOf(shelf[text.length % shelf.length].sheet);
      return readPost(text).commands.map((command) => fieldsOf(argumentsOf(command).keys, shape));
    },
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
    samples: () => RULEBOOK_FILES,
    quickRuns: 150,
    read(text) {
      // The check runs the file's own tests, and plays it at random.
      return [rulebookFileFrom(text).guide(), inspect(text, { fights: 4 })];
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
