import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { Route, Router, Switch } from "wouter";
import { Loading } from "../ui/states.tsx";
import { Gate, NoSuchPage } from "./gate.tsx";
import { Header } from "./header.tsx";
import { navigate, usePath } from "./location.ts";
import type { PageRoute } from "./route.ts";
import { Safety } from "./safety.tsx";
import { ThemeChoice } from "./theme.tsx";
import "./shell.css";

const PAGES = Object.values(import.meta.glob<PageRoute[]>("../*/routes.ts", { eager: true, import: "routes" }))
  .flat()
  .map((route) => ({ ...route, Shown: lazy(route.page) }));

const useLocation = (): [string, typeof navigate] => [usePath(), navigate];

export function App(): ReactNode {
  const path = usePath();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  // As a browser does when it loads a page: the reader starts again from the top.
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <Router hook={useLocation}>
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <Header />
      <main ref={main} tabIndex={-1}>
        <Safety key={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {PAGES.map(({ path, needs, Shown }) => (
                <Route key={path} path={path}>
                  <Gate needs={needs}>
                    <Shown />
                  </Gate>
                </Route>
              ))}
              <Route component={NoSuchPage} />
            </Switch>
          </Suspense>
        </Safety>
      </main>
      <footer className="foot spread">
        <p>Dicewarden, the referee for dice combat in text roleplay.</p>
        <ThemeChoice />
      </footer>
    </Router>
  );
}
