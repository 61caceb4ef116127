import "@fontsource-variable/atkinson-hyperlegible-mono/wght.css";
import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./styles/theme.css";
import "./styles/elements.css";
import "./styles/controls.css";
import "./styles/pieces.css";
import { createRoot } from "react-dom/client";
import { HOSTED } from "./api/client.ts";
import { App } from "./shell/app.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(<App />);

// A hosted app must change when its server does, so only the static build keeps a copy of itself.
if (!HOSTED) {
  // Plain HTTP and some private windows allow no service worker, and the app works without one.
  addEventListener("load", () => navigator.serviceWorker?.register("offline.js").catch(() => {}));
}
