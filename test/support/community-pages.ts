import { expect } from "vitest";
import { openPage } from "./browser.ts";
import { startServer } from "./server.ts";
import { emptyStore } from "./stores.ts";

export const PASSWORD = "a long enough password";
export const firstLink = ({ printed }) => /http\S+\/links\/\S+/.exec(printed.stdout)[0];

/** The built server with its founder, Olga. */
export async function startSite(env = {}) {
  const server = await startServer({ ...(await emptyStore("sqlite")), env });

  async function signUp(link, username) {
    const { token } = await server.post(link, { username, password: PASSWORD });
    async function open(path, settings) {
      const page = await openPage("about:blank", settings);
      await page.context().addCookies([{ name: "dicewarden", value: token, url: server.url }]);
      await page.goto(`${server.url}/#${path}`);
      return page;
    }
    return {
      token,
      open,
      get: (path) => server.get(path, token),
      post: (path, body) => server.post(path, body, token),
    };
  }

  const olga = await signUp(firstLink(server), "Olga");

  /** `sheets` are characters that are nobody's. */
  async function found(settings, sheets = {}) {
    const at = `/communities/${(await olga.post("/communities", { name: "The Plains", ...settings })).id}`;
    const add = (name, sheet, player) => olga.post(`${at}/characters`, { name, sheet, player: player?.member ?? null });
    const cast = {};
    for (const [name, sheet] of Object.entries(sheets)) cast[name] = await add(name, sheet);
    async function invite(username, role = "player") {
      const person = await signUp((await olga.post(`${at}/invitations`, { role })).link, username);
      return { ...person, member: (await olga.get(`${at}/members`)).items.at(-1).id };
    }
    return { at, cast, add, invite };
  }

  return { server, olga, found };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });
export const field = (within, name) => within.getByLabel(name, { exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const card = (page, name) =>
  page.locator("section.card", { has: page.getByRole("heading", { name, exact: true }) });
export const arrive = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

export async function tab(page, name) {
  await page
    .getByRole("navigation", { name: /^Pages of/ })
    .getByRole("link", { name })
    .click();
}

export async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(within, label);
    if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption({ label: value });
    else await control.fill(value);
  }
}

/** Opens a dialog, fills it in, and sends it. */
export async function deed(page, name, values = {}, within = page) {
  await button(within, name).click();
  await fill(dialog(page), values);
  await dialog(page).locator("[type=submit]").click();
}

export async function deedDone(page, ...how) {
  await deed(page, ...how);
  await expect.poll(() => dialog(page).allInnerTexts(), { timeout: 60_000 }).toEqual([]);
}

export function says(locator, text) {
  return expect.poll(async () => (await locator.allInnerTexts()).join("\n"), { timeout: 60_000 }).toMatch(text);
}

export async function settled(page) {
  await page.locator("h1").waitFor();
  await expect.poll(() => page.locator(".loading").count(), { timeout: 60_000 }).toBe(0);
}
