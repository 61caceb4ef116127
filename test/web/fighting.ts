import { openPage } from "../support/browser.ts";
import { eventually, startServer } from "../support/server.ts";
import { PASSWORD } from "../support/service.ts";
import { emptyStore } from "../support/stores.ts";

export const serve = async () => startServer(await emptyStore("sqlite"));

export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const call = (page) => region(page, "Standings").getByRole("heading");
export const see = (place, text) => place.getByText(text).first().waitFor();

export const seatPage = ({ url }, { id, seats }, name, options) =>
  openPage(`${url}/#/fights/${id}?seat=${seats[name] ?? name}`, options);

/** Picks a rulebook on the page for a new fight, and names two fighters. */
export async function fillIn(page, rulebook) {
  await page.getByRole("radio", { name: new RegExp(`^${rulebook.name}`) }).check();
  await nameFighters(page);
}

export async function nameFighters(page) {
  for (const [index, name] of ["Ash", "Bex"].entries()) {
    await page
      .getByRole("group", { name: `Fighter ${index + 1}` })
      .getByLabel("Name", { exact: true })
      .fill(name);
  }
}

/** Makes the first move that the page asks for, knowing no rule: the first choice of everything, and a fresh number. */
export async function makeMove(page, turn, click = (locator) => locator.click()) {
  const composer = region(page, "Your move");
  const form = composer.locator("form");
  const first = composer.locator("button.primary").first();
  await first.waitFor();
  if ((await first.getAttribute("aria-expanded")) === "false") await click(first);
  if ((await form.count()) === 0) return click(first);
  for (const number of await form.locator("input[inputmode]").all()) await number.fill(String(10 + turn));
  for (const group of await form.locator("fieldset:has([type=radio])").all())
    await group.getByRole("radio").first().check();
  const add = form.locator("fieldset button[aria-disabled=false]").first();
  while ((await add.count()) > 0) await click(add);
  return click(form.locator("[type=submit]"));
}

/** The page shows this many moves, and has nothing on its way. */
export function caughtUp(page, actions) {
  const shown = `.board[data-moves="${actions}"]:not(:has(.choices .primary[aria-disabled=true]))`;
  return page.locator(shown).waitFor();
}

/** Each awaited fighter moves on their own page until the fight ends. Gives the server's verdict. */
export async function playOut(server, id, pages, { after, token } = {}) {
  for (let turn = 0; ; turn++) {
    const fight = await server.get(`/fights/${id}`, token);
    if (fight.status === "finished") return fight;
    const page = pages[fight.waitingFor[0]];
    await caughtUp(page, fight.actions);
    await after?.(turn, page);
    await makeMove(page, turn);
    await caughtUp(page, fight.actions + 1);
  }
}

export const actionsReach = (server, { id }, count) =>
  eventually(async () => {
    const { actions } = await server.get(`/fights/${id}`);
    if (actions !== count) throw new Error(`The fight has ${actions} actions, not ${count}.`);
  });

/** A community with an owner, and a player for each character. `pageOf` opens the app as one of them. */
export async function foundCommunity(server, rulebook, sheets) {
  const { post, get, printed, url } = server;
  const tokens = {};
  const enrol = async (link, username) => {
    tokens[username] = (await post(link, { username, password: PASSWORD })).token;
  };
  await enrol(/\/links\/\S+/.exec(printed.stdout)[0], "owner");
  const { id } = await post("/communities", { name: "The Plains", rulebook }, tokens.owner);
  const path = `/communities/${id}`;
  for (const [name, sheet] of Object.entries(sheets)) {
    await enrol((await post(`${path}/invitations`, { role: "player" }, tokens.owner)).link, name);
    const player = (await get(`${path}/members`, tokens.owner)).items.find(({ username }) => username === name).id;
    await post(`${path}/characters`, { name, sheet, player }, tokens.owner);
  }
  async function startFight([one, other], more = {}) {
    const challenge = await post(`${path}/challenges`, { type: "spar", fighters: [one, other], ...more }, tokens[one]);
    return (await post(`${path}/challenges/${challenge.id}/accept`, {}, tokens[other])).fight;
  }
  async function pageOf(username, to) {
    const page = await openPage(`${url}/#/nowhere`);
    const data = { username, password: PASSWORD };
    await page.request.post(`${url}/api/v1/sessions`, { data, headers: { "x-dicewarden": "web" } });
    await page.goto(`${url}/#${to}`);
    await page.reload();
    return page;
  }
  return { id, path, tokens, startFight, pageOf };
}
