import { createTransport } from "nodemailer";
import type { Mail } from "../community/service.ts";

const PATIENCE = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };
const NO_AUTO_REPLY = { "Auto-Submitted": "auto-generated" };

/** Sends plain text through the SMTP server of a URL such as smtps://user:password@mail.example.org. */
export function mailerFor(url: string, from: string): (mail: Mail) => Promise<void> {
  const transport = createTransport({ url, ...PATIENCE });
  return async ({ id, to, subject, text }) => {
    await transport.sendMail({ from, to, subject, text, messageId: `<${id}@dicewarden>`, headers: NO_AUTO_REPLY });
  };
}

/** Connects and logs in, and sends nothing. */
export async function tryMailServer(url: string): Promise<void> {
  await createTransport({ url, ...PATIENCE }).verify();
}
