import { expect } from "vitest";
import { REFEREE, startForum } from "../discourse/stand-in.ts";
import { browserTest, expectUsable, screenshot } from "../support/browser.ts";
import { button, card, deed, deedDone, dialog, field, link, says, startSite, tab } from "../support/community-pages.ts";
import { eventually } from "../support/server.ts";

browserTest(
  "an owner connects a forum, joins their user there, and sends again what a closed topic refused",
  async () => {
    const [{ olga, found }, forum] = [await startSite(), await startForum()];
    const { at } = await found({ rulebook: "proctor" });
    const page = await olga.open(`${at}/settings/connections`, { phone: true });
    await deed(page, "Connect a forum", {
      "The forum's address": forum.url,
      "Who posts the referee's replies": REFEREE.username,
      "That user's API key": REFEREE.apiKey,
    });
    const [webhook, secret] = [await field(page, "Payload URL").inputValue(), await field(page, "Secret").inputValue()];
    forum.hook = { secret, send: (body, headers) => fetch(webhook, { method: "POST", body, headers }) };
    await button(dialog(page), "Close").click();

    await deed(page, "Join my forum user", { "Your username on the forum": "olga_f" });
    await forum.write("olga_f", await field(page, "Post this line on the forum").inputValue());
    await eventually(() => expect(forum.replies()).toHaveLength(1));
    expect((await olga.get("/account/identities")).items).toMatchObject([{ name: "olga_f" }]);

    forum.closed.add(7);
    await forum.write("olga_f", "!character Ash dice=4d50");
    await eventually(async () =>
      expect((await olga.get(`${at}/undelivered`)).items).toMatchObject([{ givenUp: true }]),
    );
    await page.reload();
    await tab(page, "Queue");
    await link(page, "The messages").click();
    await says(card(page, "Messages that were not delivered"), /closed[\s\S]*Given up/);
    await expectUsable(page);
    await screenshot(page, "community-undelivered");
    forum.closed.clear();
    await button(page, "Send them again").click();
    await eventually(() => expect(forum.replies().at(-1)).toContain("Ash"));

    await deedDone(page, "Disconnect");
    await says(card(page, "Discord and forums"), /Not connected/);
  },
);
