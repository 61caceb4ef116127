import { createServer } from "node:net";
import { createInterface } from "node:readline";
import PostalMime from "postal-mime";
import { onTestFinished } from "vitest";

/** An SMTP server on loopback. It keeps every message that it is sent, and turns down the next `refusals` of them. */
export async function startMailServer() {
  const mailbox = { tried: [], taken: [], refusals: 0 };
  const server = createServer((socket) =>
    converse(
      socket.on("error", () => {}),
      mailbox,
    ).catch(() => socket.destroy()),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return { mailbox, url: `smtp://127.0.0.1:${server.address().port}` };
}

async function converse(socket, mailbox) {
  const say = (line) => socket.write(`${line}\r\n`);
  const incoming = createInterface({ input: socket, crlfDelay: Infinity })[Symbol.asyncIterator]();
  const hear = async () => (await incoming.next()).value;
  const recipients = [];
  say("220 stand-in");
  for (let line = await hear(); line !== undefined; line = await hear()) {
    if (line.startsWith("RCPT TO:")) recipients.push(line.slice("RCPT TO:<".length, -1));
    if (line !== "DATA") {
      say(line === "QUIT" ? "221 Bye" : "250 OK");
      continue;
    }
    say("354 Go on");
    const lines = [];
    for (let text = await hear(); text !== "."; text = await hear()) lines.push(text.replace(/^\./, ""));
    const mail = { ...(await PostalMime.parse(lines.join("\r\n"))), recipients: recipients.splice(0) };
    const refused = mailbox.refusals-- > 0;
    mailbox.tried.push(mail);
    if (!refused) mailbox.taken.push(mail);
    say(refused ? "451 Try later" : "250 Taken");
  }
}
