import { readdirSync, readFileSync } from "node:fs";
import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { BRAWL, FEINTS } from "../rulebooks/custom/tally/files.ts";
import { fought, posted } from "../rulebooks/custom/tally/writing.ts";
import { chatForms, discordForms } from "../support/chat-forms.ts";
import { forumForms } from "../support/forum-forms.ts";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";

export const filesUnder = (folder, pattern = /./) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

export async function playedRecords() {
  const { startSpar, attack, get } = playerOf((await startService("sqlite")).call);
  const fight = await startSpar();
  for (let moves = 0; moves < 3; moves++) await attack(fight, { text: "A swing.", nonce: "n" });
  return [JSON.stringify(await get(`/fights/${fight.id}/record`), null, 1)];
}

export const ROLLS = [
  "4d6kh3+2",
  "5d20>=11 # hits",
  "//roll-dice4-sides90 at Bex",
  "[roll=Bite]1d20+5 adv[/roll]",
  "3#(2d6ro<2!+1d8[fire])*2/3<=10",
  "/roll dice: 10d10ie9dl2cs>=8 ! keep going",
];

export const RULEBOOK_FILES = [...TEMPLATES.map(({ text }) => text), FEINTS, BRAWL];

/** A fight under each rulebook file, in a few forms of log. The first line is the file's place in the list. */
export function fightsUnderFiles() {
  const forms = [...chatForms, ...discordForms, ...forumForms];
  return RULEBOOK_FILES.flatMap((source, place) =>
    [0, 1, 2].map((seed) => {
      const said = posted(source, fought(source, seed)).slice(0, 20);
      return `${place}\n${forms[(place * 3 + seed * 11) % forms.length].write(said)}`;
    }),
  );
}

export const FORUM_POSTS = [
  'She lunges.\n\n!attack Bex style="all out" split=[{target: Bex, dice: 2}]\n',
  '[quote="Ash, post:2"]\n!forfeit\n[/quote]\n> !pass\n\n```\n!roll 1d6\n```\n<b>Then</b> ![a lion](x.png)\n!roll 2d6+1\n',
  "!character Zoë dice=4d60 health=20 mods={kind: offense, bonus: 1}, {kind: defense, bonus: 2} side=“North, mostly”\n",
  "<!-- !leave -->\n!challenge Bex type=spar target=30 mods=yes Ash.dice=3d50\n",
];
