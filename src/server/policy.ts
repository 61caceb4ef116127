/** The web app's content security policy: our own files, and nothing written into a page. */
export const PAGE_POLICY = [
  "default-src 'none'",
  ...["script", "style", "font", "img", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
