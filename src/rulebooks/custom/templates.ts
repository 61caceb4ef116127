import templates from "./templates.json" with { type: "json" };

export interface Template {
  id: string;
  name: string;
  summary: string;
  text: string;
}

/** The files in templates/, the starter first. `npm run docs` copies them here, where a bundle can reach them. */
export const TEMPLATES: readonly Template[] = templates;
