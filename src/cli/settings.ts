import { refuse } from "../basics/refusal.ts";
import { forumAddress } from "../community/outside/forums.ts";

// What `serve` and `doctor` both read from the environment.

export function mailSettings({
  SMTP_URL: url,
  MAIL_FROM: from,
}: NodeJS.ProcessEnv): { url: string; from: string } | undefined {
  if (!url) return undefined;
  if (from && /^smtps?:\/\//.test(url)) return { url, from };
  return refuse(
    "wrong-setting",
    "Email needs SMTP_URL, such as smtps://user:password@mail.example.org, and MAIL_FROM, the sender's address.",
  );
}

export function allowedForums({ DISCOURSE_URLS = "" }: NodeJS.ProcessEnv): string[] {
  return DISCOURSE_URLS.match(/[^\s,]+/g)?.map((url) => forumAddress(url, "Each address in DISCOURSE_URLS")) ?? [];
}
