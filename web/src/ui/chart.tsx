import type * as Plot from "@observablehq/plot";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import "./chart.css";

type Plotter = typeof Plot;

const SERIES = 6;

/** The colour of the fighter, or other series, at this place in a legend. */
export function seriesColour(index: number): string {
  return `var(--series-${(index % SERIES) + 1})`;
}

/** An axis of rounds or moves, from the start to the last. */
export function countingAxis(last: number): Plot.ScaleOptions {
  const tickFormat = (at: number): string => (at === 0 ? "Start" : String(at));
  return { label: null, domain: [0, last], ticks: Math.min(last, 8), tickFormat };
}

interface Props {
  /** What the chart shows, for someone who cannot see it. */
  label: string;
  /** Names of the series. A mark whose `stroke` or `fill` is one of them takes its colour. */
  legend?: readonly string[] | undefined;
  height?: number;
  draw(plot: Plotter, width: number): Plot.PlotOptions;
}

/** A plot as wide as its place. The library is fetched when the first chart is shown. */
export function Chart({ label, legend, height = 220, draw }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<Plotter | "missing">();
  const [width, setWidth] = useState(0);
  useEffect(() => {
    import("@observablehq/plot").then(setPlot, () => setPlot("missing"));
    const watcher = new ResizeObserver(([seen]) => setWidth(Math.floor(seen?.contentRect.width ?? 0)));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (typeof plot !== "object" || width === 0) return;
    const color = legend && {
      type: "categorical" as const,
      domain: legend,
      range: legend.map((_, at) => seriesColour(at)),
    };
    frame.current?.replaceChildren(picture(plot.plot({ width, height, color, ...draw(plot, width), figure: false })));
  }, [plot, width, height, legend, draw]);
  return (
    <figure className="chart">
      {legend && (
        <ul className="legend plain row">
          {legend.map((name, index) => (
            <li key={name}>
              <span style={{ background: seriesColour(index) }} />
              {name}
            </li>
          ))}
        </ul>
      )}
      {plot === "missing" && <p className="hint">The chart could not be fetched. {label}</p>}
      <div ref={frame} role="img" aria-label={label} hidden={plot === "missing"} style={{ minHeight: height }} />
    </figure>
  );
}

/** Plot brings a style element, which our policy forbids, and labels on groups, where ARIA allows none. */
function picture(svg: Element): Element {
  for (const style of svg.querySelectorAll("style")) style.remove();
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
