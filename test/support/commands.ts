import { program } from "../../src/cli/program.ts";

/** The program and every command under it, each with the words that call it. */
export function allCommands(command = program, words = []) {
  return [{ words, command }, ...command.commands.flatMap((each) => allCommands(each, [...words, each.name()]))];
}
