import { CommanderError } from "commander";
import { Refusal } from "../basics/refusal.ts";
import { program } from "./program.ts";
import { complain, WrongCall } from "./terminal.ts";

/** `roll -1d4+10` starts with a minus, not a flag. */
function keepMinus(args: string[]): string[] {
  return args[0] === "roll" ? args.map((arg) => (/^-(?:[\d(]|d[\d%])/i.test(arg) ? ` ${arg}` : arg)) : args;
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Refusal) {
    complain(error.message, error.place);
    return error instanceof WrongCall ? 2 : 1;
  }
  complain(`Something went wrong inside Dicewarden, so there is no result (${String(error)}).`);
  if (process.env.DICEWARDEN_DEBUG) console.error(error);
  return 1;
}

program.parseAsync(keepMinus(process.argv.slice(2)), { from: "user" }).catch((error: unknown) => {
  process.exitCode = exitCodeOf(error);
});
