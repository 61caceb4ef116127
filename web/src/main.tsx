import "@fontsource-variable/atkinson-hyperlegible-mono/wght.css";
import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./styles/theme.css";
import "./styles/elements.css";
import "./styles/controls.css";
import "./styles/pieces.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(<App />);
