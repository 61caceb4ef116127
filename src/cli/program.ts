import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addExamples } from "./examples.ts";
import { addHostingCommands } from "./hosting-commands.ts";
import { addOddsCommands } from "./odds-commands.ts";
import { addRulebookCommands } from "./rulebook-commands.ts";
import { expandStars } from "./stars.ts";

const format = (...formats: string[]): Option =>
  new Option("--format <format>", "how to print the result").choices(formats).default("text");
const REPORTS = ["text", "json", "bbcode", "markdown", "csv"];
const each = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const program = new Command("dicewarden")
  .description("The referee for dice combat in text roleplay.")
  .version(manifest.version)
  .exitOverride();

// Each command's code loads only when it runs, so that all of them start fast.
program
  .command("tally")
  .description("rule on every fight in a chat log or forum thread")
  .argument("[file...]", "the transcript, or the pages of one thread; standard input without one")
  .addOption(format(...REPORTS))
  .option("--rulebook <id>", "the rulebook, when it should not be worked out")
  .option("--type <type>", "the type of fight")
  .option("--term <key=value>", "a term that the fighters agreed (repeatable)", each)
  .option("--sheets <file>", "the characters' sheets: YAML, JSON or CSV")
  .option("--rules <file>", "house rules, or a rulebook file of your own")
  .option("--timezone <zone>", "the zone of the transcript's times (default: UTC)")
  .option("--as-of <time>", "a post that had not come by this time is a default; an ISO time, or now")
  .option("--answer <id=choice>", "the answer to a question (repeatable)", each)
  .action(async (files, flags) => (await import("./tally.ts")).tallyCommand(expandStars(files), flags));

program
  .command("play")
  .description("run a fight script")
  .argument("<script...>", "a YAML or JSON script; several with --check")
  .addOption(format(...REPORTS))
  .option("--check", "compare each script with its expect")
  .option("--rules <file>", "house rules, or a rulebook file of your own")
  .action(async (files, flags) => (await import("./play.ts")).playCommand(expandStars(files), flags));

program
  .command("roll")
  .description("roll dice")
  .argument("<expression...>", "such as 4d6kh3, 1d20+5>=15 or //roll-dice4-sides90")
  .addOption(format(...REPORTS))
  .option("--faces <faces>", "the faces to use, such as 3,4")
  .addOption(new Option("--odds", "the chance of each total, in place of a roll").conflicts("faces"))
  .action(async (words, flags) =>
    flags.odds
      ? (await import("./roll-odds.ts")).rollOddsCommand(words, flags)
      : (await import("./roll.ts")).rollCommand(words, flags),
  );

addOddsCommands(program);

program
  .command("rulebooks")
  .description("list the rulebooks, or show one's types, steps and house options")
  .argument("[id]", "a rulebook")
  .addOption(format("text", "json", "bbcode", "markdown"))
  .action(async (id, flags) => (await import("./rulebooks.ts")).rulebooksCommand(id, flags));

program
  .command("verify")
  .description("check a live fight's record: its dice, its chain and its rulings")
  .argument("<record>", "the record's file")
  .addOption(format("text", "json", "bbcode", "markdown"))
  .option("--receipt <code>", "also look for a receipt that a player kept (repeatable)", each)
  .action(async (file, flags) => (await import("./verify.ts")).verifyCommand(file, flags));

program
  .command("site")
  .description("write the web app as plain files, for any web space: all that needs no server")
  .argument("<folder>", "a new or empty folder, or one that this command wrote before")
  .action(async (folder) => (await import("./site.ts")).siteCommand(folder));

addRulebookCommands(program);
addHostingCommands(program);
addExamples(program);
