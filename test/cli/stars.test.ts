import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dicewarden } from "../support/command.ts";
import { scratchFolder } from "../support/stores.ts";

test("a star that the shell left alone, as on Windows, stands for the files that fit it, in order", () => {
  const cwd = scratchFolder();
  for (const name of ["bout10.yaml", "Bout9.YAML", "bout.txt", "other.yaml"]) {
    copyFileSync("examples/honor-strike.yaml", join(cwd, name));
  }
  const { scripts } = dicewarden(["play", "--check", "bout*.yaml", "--format", "json"], { cwd }).json();
  expect(scripts.map(({ file }) => file)).toEqual(["Bout9.YAML", "bout10.yaml"]);
  for (const path of ["*.log", "nowhere/*.log", "bout.txt/*.log"]) {
    expect(dicewarden(["tally", path], { cwd }).stderr).toContain(`${path} cannot be read: there is no such file`);
  }
});
