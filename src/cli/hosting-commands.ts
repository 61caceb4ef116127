import { type Command, InvalidArgumentError, Option } from "commander";

export const DEFAULT_PORT = 3000;

function numberIn(least: number, most: number, whole = true): (typed: string) => number {
  return (typed) => {
    const value = typed.trim() === "" ? Number.NaN : Number(typed);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
  };
}

/** An http or https address with no query or fragment, since paths are added to it. */
function webAddress(typed: string): string {
  if (/^https?:\/\/[^\s?#]+$/.test(typed) && URL.canParse(typed)) return typed.replace(/\/+$/, "");
  throw new InvalidArgumentError("Give an address such as https://dice.example.org.");
}

/** The commands of whoever runs a server. */
export function addHostingCommands(program: Command): void {
  const onStore = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option(
        "--data <dir>",
        "the folder of the SQLite store; DATABASE_URL selects PostgreSQL instead",
        "dicewarden-data",
      );
  const publicUrl = (): Option =>
    new Option("--public-url <url>", "the address that links begin with").env("PUBLIC_URL").argParser(webAddress);
  const grace = (): Option =>
    new Option("--grace-minutes <n>", "how long players get after an outage that covered their deadline")
      .argParser(numberIn(0, 1e6, false))
      .default(720);

  onStore("serve", "run the server for live fights and communities")
    .option("--port <port>", "the port; 0 for any free one", numberIn(0, 65_535), DEFAULT_PORT)
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .option("--rate-limit <n>", "requests a minute from one client; 0 for no limit", numberIn(0, 1e9), 600)
    .addOption(publicUrl())
    .option("--proxies <n>", "how many proxies stand in front and pass on the client's address", numberIn(0, 10), 0)
    .addOption(grace())
    .option("--backup-every <hours>", "take a backup this often; 0 for never", numberIn(0, 1e5, false), 0)
    .option("--backup-keep <n>", "how many scheduled backups to keep", numberIn(1, 10_000), 14)
    .option("--backup-dir <dir>", "where they go (default: backups, in the data folder)")
    .addOption(
      new Option("--log-level <level>", "debug logs every request").choices(["error", "info", "debug"]).default("info"),
    )
    .action(async (flags) => (await import("./serve.ts")).serveCommand(flags));

  onStore("doctor", "check the store, the tokens and the permissions, and print the bot's invitation link")
    .addOption(publicUrl())
    .action(async (flags) => (await import("./doctor.ts")).doctorCommand(flags));

  const hosting = () => import("./hosting.ts");
  onStore("backup", "write the whole store to a file, even while it is being served")
    .argument("<file>", "where to write it")
    .action(async (file, flags) => (await hosting()).backupCommand(file, flags));
  onStore("restore", "put a backup into a store")
    .argument("<file>", "the backup")
    .option("--replace", "lose all that the store holds now")
    .action(async (file, flags) => (await hosting()).restoreCommand(file, flags));
  onStore("export", "write one community to a file")
    .argument("<community>", "its name or id")
    .argument("<file>", "where to write it")
    .action(async (community, file, flags) => (await hosting()).exportCommand(community, file, flags));
  onStore("import", "add an exported community to a store")
    .argument("<file>", "the export")
    .addOption(grace())
    .action(async (file, flags) => (await hosting()).importCommand(file, flags));
  onStore("reset-password", "print a link that lets a locked-out owner or member back in")
    .argument("<username>", "whose password to reset")
    .addOption(publicUrl())
    .action(async (username, flags) => (await hosting()).resetPasswordCommand(username, flags));
}
