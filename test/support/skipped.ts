import { CHROMIUM } from "./chromium.ts";

/** Ends a run by naming what it left out, and why. With SKIP_NOTHING set, anything left out fails the run. */
export default class Skipped {
  onTestRunEnd(modules) {
    const having = (fits) => modules.filter((module) => [...module.children.allTests()].some(fits));
    const skipped = having((test) => test.result().state === "skipped");
    const inBrowser = CHROMIUM ? [] : having((test) => test.meta().browser);
    const onSqliteAlone = process.env.TEST_DATABASE_URL ? [] : having((test) => /\bsqlite\b/.test(test.fullName));
    const groups = [
      ["Skipped for want of Chromium (install it, or name it in CHROMIUM)", inBrowser],
      ["Run on SQLite alone, for want of PostgreSQL (name a server in TEST_DATABASE_URL)", onSqliteAlone],
      ["With other skipped tests", skipped.filter((module) => ![...inBrowser, ...onSqliteAlone].includes(module))],
    ].filter(([, suites]) => suites.length > 0);
    for (const [why, suites] of groups) {
      const names = suites.map(({ relativeModuleId }) => `  ${relativeModuleId}`).sort();
      console.log(`${why}:\n${names.join("\n")}\n`);
    }
    if (groups.length > 0 && process.env.SKIP_NOTHING) process.exitCode = 1;
  }
}
