import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";

let lastTick = 0;

/** Ids sort by when they were made, which gives every list its order. The rest of one cannot be guessed. */
export function newId(): string {
  lastTick = Math.max(Date.now() * 100, lastTick + 1);
  return lastTick.toString(36).padStart(10, "0") + randomBytes(10).toString("hex");
}

export function newSecret(bytes = 24): string {
  return randomBytes(bytes).toString("hex");
}

/** A secret is random and long, so a fast hash keeps it safe. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** 32 MB a hash, at one of the settings that OWASP gives for scrypt. Each hash names its own, so these can change. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

function stretch(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, hash) => (error ? reject(error) : resolve(hash)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = newSecret(16);
  return ["scrypt", COST.N, COST.r, COST.p, salt, (await stretch(password, salt, COST)).toString("hex")].join("$");
}

/** With no stored hash it takes as long to say no, so that timing does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", hash] = stored?.split("$") ?? [];
  const tried = await stretch(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return hash !== undefined && timingSafeEqual(tried, Buffer.from(hash, "hex"));
}
