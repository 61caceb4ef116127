import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DATABASE_FILE, openStore } from "../../src/store/open.ts";
import { scratchFolder } from "../support/stores.ts";

const HOLD_THE_FILE = `
  const database = require("better-sqlite3")(process.argv[1]);
  database.exec("create table other (id); begin immediate");
  console.log("held");
  setTimeout(() => database.close(), 500);`;

test("a new SQLite store opens while another process is still writing to it", async () => {
  const data = scratchFolder();
  const other = spawn(process.execPath, ["-e", HOLD_THE_FILE, join(data, DATABASE_FILE)]);
  await once(other.stdout, "data");
  const store = await openStore({ data });
  expect(await store.list("accounts", {})).toEqual([]);
  await store.close();
});

test("a long text that is erased does not stay in the SQLite file's free pages", async () => {
  const data = scratchFolder();
  const holdsIt = async (change) => {
    const store = await openStore({ data });
    await store.write(change);
    await store.close();
    return readFileSync(join(data, DATABASE_FILE)).includes("my secret");
  };
  const text = {
    record: "a",
    index: 1,
    community: null,
    account: null,
    prose: "my secret ".repeat(3000),
    hidden: false,
  };
  expect(await holdsIt((db) => db.insert("texts", text))).toBe(true);
  expect(await holdsIt((db) => db.remove("texts", { record: "a" }))).toBe(false);
});
