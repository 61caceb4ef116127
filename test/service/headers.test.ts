import { expect, test } from "vitest";
import { startService } from "../support/service.ts";

test.each(["/rulebooks", "/fights/none", "/nowhere"])(
  "a browser may not run the answer to %s as a page",
  async (path) => {
    const { headers } = await (await startService("sqlite")).call("GET", path);
    expect(headers).toMatchObject({
      "content-security-policy": expect.stringContaining("default-src 'none'"),
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
    });
  },
);
