import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/install/*.check.ts"], hookTimeout: 300_000, testTimeout: 120_000 },
});
