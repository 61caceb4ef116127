import { type Command, InvalidArgumentError, Option } from "commander";

const WHAT_VARIES = `
What can be varied:
  NAME.KEY      a key of one fighter's sheet; all.KEY for everyone's
  NAME.sides    the sides of dice such as 4d50; NAME.count for how many
  terms.KEY, options.KEY, type
Values are a list (a,b,c) or a range (40..90:10). A choice needs none: all are tried.`;

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const number = /^\d[\d,_]*$/.test(typed) ? Number(typed.replace(/[,_]/g, "")) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function withSimulation(command: Command, formats: string[]): Command {
  return command
    .argument("<script>", "a YAML or JSON script, with or without steps")
    .addOption(new Option("--format <format>", "how to print the result").choices(formats).default("text"))
    .option("--rules <file>", "house rules, or a community's own rulebook")
    .option("--simulate", "simulate even where there is an exact answer")
    .option("--policy <name>", "how simulated fighters play (default: the rulebook's usual way)")
    .option("--runs <n>", "fights to simulate (default: 10000, or fewer if they are long)", wholeNumber(1, 2_000_000))
    .option("--seed <n>", "the same seed gives the same answer (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .option("--threads <n>", "threads to use (default: one for each core, up to 8)", wholeNumber(1, 64))
    .option("--seconds <n>", "stop after this long, with the answer so far", wholeNumber(1, 86_400), 60);
}

export function addOddsCommands(program: Command): void {
  const odds = program.command("odds").description("the chances of a fight, from where its script stops");
  withSimulation(odds, ["text", "json", "bbcode", "markdown", "csv"])
    .option("--chart", "also the chances after each step, and each fighter's luck")
    .action(async (file, flags) => (await import("./odds.ts")).oddsCommand(file, flags));

  const balance = program.command("balance").description("a table of a fight's chances as one or two things vary");
  withSimulation(balance, ["text", "json", "csv", "heat"])
    .requiredOption("--vary <key=values>", "what to vary (once or twice)", (axis, earlier: string[] = []) => [
      ...earlier,
      axis,
    ])
    .addHelpText("after", WHAT_VARIES)
    .action(async (file, flags) => (await import("./balance.ts")).balanceCommand(file, flags));
}
