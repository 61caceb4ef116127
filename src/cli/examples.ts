import type { Command } from "commander";

/** What each command's --help ends with. A test runs them all. */
const EXAMPLES: Record<string, string[]> = {
  dicewarden: ["tally fight.log", "roll 4d6kh3", "serve", "tally --help"],
  tally: [
    "tally fight.log",
    "tally page1.html page2.html --format bbcode",
    "tally fight.log --type spar --term target=20 --sheets sheets.csv",
    "tally page1.html --rules house.yaml --timezone Europe/London --as-of now",
  ],
  play: ["play fight.yaml", "play fight.yaml --format markdown", "play --check fight.yaml"],
  roll: ["roll 4d6kh3", 'roll "2d6+3 bite" --faces 3,4', 'roll --odds "1d20+5>=15"'],
  odds: [
    "odds lions.yaml",
    "odds lions.yaml --rules house.yaml --format bbcode",
    "odds spar.yaml --simulate --runs 20000 --seed 7",
    "odds fight.yaml --chart",
  ],
  balance: [
    "balance lions.yaml --vary Asha.size --vary Asha.ageMonths=12..60:12",
    "balance spar.yaml --vary Ash.sides=40..90:25 --vary Bex.sides=40..90:25 --format heat",
    "balance lions.yaml --vary options.tie --format csv",
  ],
  rulebooks: ["rulebooks", "rulebooks pride"],
  verify: ["verify record.json", "verify record.json --receipt RECEIPT"],
  site: ["site referee"],
  rulebook: ["rulebook new > rules.yaml", "rulebook check rules.yaml", "tally fight.log --rules rules.yaml"],
  new: ["rulebook new --list", "rulebook new > rules.yaml", "rulebook new dice-pool > rules.yaml"],
  check: ["rulebook check rules.yaml", "rulebook check rules.yaml --fights 500 --seed 2"],
  serve: ["serve", "serve --data books --backup-every 24", "serve --public-url https://dice.example.org --proxies 1"],
  doctor: ["doctor", "doctor --public-url https://dice.example.org"],
  backup: ["backup monday.backup"],
  restore: ["restore monday.backup --data new-store", "restore monday.backup --replace"],
  export: ['export "The Plains" plains.export'],
  import: ["import plains.export --data other-store"],
  "reset-password": ["reset-password Olu --public-url https://dice.example.org"],
};

export function addExamples(command: Command): void {
  const lines = EXAMPLES[command.name()]?.map((line) => `  dicewarden ${line}`);
  if (lines) command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
  for (const each of command.commands) addExamples(each);
}
