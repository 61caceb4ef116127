import { build } from "vite";

// A test run sets this to "test", which would bundle React's large development build.
process.env.NODE_ENV = "production";
await build({ configFile: "web/vite.config.ts" });
