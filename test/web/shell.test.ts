import { expect, test } from "vitest";
import { browserTest, expectUsable, openPage, press, screenshot } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";

const AS_WEB_APP = { "x-dicewarden": "web" };

test("the page and its scripts are served compressed, under a policy that allows only our own files", async () => {
  const { url } = await startServer(await emptyStore("sqlite"));
  const page = await fetch(url);
  const script = await fetch(new URL(/src="(.*?\.js)"/.exec(await page.text())[1], url));
  expect(script.headers.get("content-encoding")).toBe("gzip");
  for (const { headers } of [page, script]) {
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|data:/);
    expect(headers.get("referrer-policy")).toBe("no-referrer");
  }
});

test("the web app's log-in is a cookie that scripts cannot read and other sites cannot use", async () => {
  const { call, printed } = await startServer(await emptyStore("sqlite"), "--public-url", "https://dice.example.org");
  const body = { username: "Mara", password: "a long enough password" };
  const made = await call("POST", /\/links\/\S+/.exec(printed.stdout)[0], { body, headers: AS_WEB_APP });
  expect(made.body).not.toHaveProperty("token");
  const [cookie, ...flags] = made.headers.get("set-cookie").split("; ");
  expect(flags).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Strict", "Secure"]));

  const headers = { ...AS_WEB_APP, cookie };
  expect((await call("GET", "/account", { headers })).body.username).toBe("Mara");
  expect((await call("GET", "/account", { headers: { cookie } })).status).toBe(401);
  expect((await call("DELETE", "/sessions/current", { headers })).headers.get("set-cookie")).toMatch(/^dicewarden=;/);
  expect((await call("GET", "/account", { headers })).status).toBe(401);
});

browserTest("a wrong address says so, and the menu and the dark look work by keyboard on a phone", async () => {
  const { url } = await startServer(await emptyStore("sqlite"));
  const page = await openPage(`${url}/#/nowhere`, { phone: true });
  await page.getByRole("heading", { name: "No such page" }).waitFor();
  expect(await page.title()).toBe("No such page · Dicewarden");
  await press(page, page.getByRole("button", { name: "Menu" }));
  await page.getByRole("link", { name: "Log in" }).waitFor();
  await expectUsable(page);
  await screenshot(page, "no-such-page");

  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await press(page, page.getByLabel("Look"), "End");
  await page.reload();
  await expectUsable(page);
  expect(await paper()).not.toBe(light);
});
