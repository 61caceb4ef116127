/** One line of `dicewarden doctor`. */
export interface Check {
  status: "ok" | "warn" | "fail";
  text: string;
}
