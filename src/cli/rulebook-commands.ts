import { type Command, Option } from "commander";

export function addRulebookCommands(program: Command): void {
  const rulebook = program.command("rulebook").description("write and check a rulebook file of your own");
  rulebook
    .command("new")
    .description("print a rulebook file to start from")
    .argument("[template]", "one of those that --list shows")
    .option("--list", "list the templates")
    .action(async (template, flags) => (await import("./rulebook.ts")).newRulebookCommand(template, flags));
  rulebook
    .command("check")
    .description("run a rulebook file's tests, play it at random, and say what is wrong and what going first is worth")
    .argument("<file>", "the rulebook file, or - for standard input")
    .addOption(
      new Option("--format <format>", "how to print the result")
        .choices(["text", "json", "bbcode", "markdown"])
        .default("text"),
    )
    .option("--fights <count>", "how many random fights to play (default: 2000, fewer if they are long)")
    .option("--seed <number>", "for other random fights (default: 1)")
    .action(async (file, flags) => (await import("./rulebook.ts")).checkRulebookCommand(file, flags));
}
