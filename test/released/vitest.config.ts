import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/released/freeze.ts"], testTimeout: 600_000 } });
