import { type ReactNode, useLayoutEffect } from "react";
import { useStored } from "../ui/use-stored.ts";

export function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useStored("theme", "device");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <label className="row">
      Look
      <select value={theme} onChange={({ target }) => setTheme(target.value)}>
        <option value="device">As my device</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
  );
}
