// Charts are drawn here, ahead of time, so that the page needs no script. Their colours come from its stylesheet.
import * as Plot from "@observablehq/plot";
import type { Rate } from "@pcse/stats";
import { parseHTML } from "linkedom/worker";
import { interval, percent } from "./format.ts";
import { type Html, html, trusted } from "./html.ts";

export interface Point {
  /** Says what the point covers, in its tooltip and in the table of figures. */
  name: string;
  /** Its label on the axis. */
  tick: string;
  rate: Rate;
}

/** The least that an axis reaches, so that a rate near zero does not look like a mountain. */
const LOWEST_CEILING = 0.1;
const MOST_TICKS = 6;
const FRAME = { width: 420, height: 170, marginLeft: 38, marginRight: 6, marginTop: 10, marginBottom: 26 };

const STRIP = { width: 130, height: 12, margin: 5, axis: null };

function draw(description: string, options: Plot.PlotOptions): Html {
  const svg = Plot.plot({ ...options, document: parseHTML("<html></html>").document });
  // The page's policy admits only its own stylesheet.
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.setAttribute("class", "chart");
  svg.setAttribute("role", "img");
  return html`${trusted("<svg")} aria-label="${description}"${trusted(svg.outerHTML.slice("<svg".length))}`;
}

const ceilingOf = (rates: readonly Rate[]): number =>
  Math.max(LOWEST_CEILING, ...rates.map(({ high }) => high));

/** Every point of a short row; of a long one, both ends and two between. No label stands twice in a row. */
function ticksOf(points: readonly Point[]): number[] {
  const last = points.length - 1;
  const places =
    points.length <= MOST_TICKS
      ? [...points.keys()]
      : [0, 1, 2, 3].map((third) => Math.round((third * last) / 3));
  return places.filter((x, index) => points[x]?.tick !== points[places[index - 1] ?? -1]?.tick);
}

/** Rates in a row, as a line within the band of their intervals. */
export function rateLine(description: string, points: readonly Point[]): Html {
  const data = points.map(({ name, rate }, x) => ({
    x,
    title: `${name}: ${percent(rate.rate)} (${interval(rate)})`,
    ...rate,
  }));
  const curve = "monotone-x";
  const ticks = ticksOf(points);
  return draw(description, {
    ...FRAME,
    x: { domain: [0, points.length - 1], inset: 28, axis: null },
    y: { domain: [0, ceilingOf(data)], nice: 3, axis: null },
    marks: [
      Plot.gridY({ ticks: 3, className: "grid", strokeOpacity: 1 }),
      Plot.axisY({ ticks: 3, tickSize: 0, tickFormat: percent, label: null, className: "axis" }),
      Plot.axisX(ticks, {
        tickSize: 0,
        tickPadding: 10,
        tickFormat: (x) => points[x]?.tick,
        label: null,
        className: "axis",
      }),
      data.length > 1
        ? Plot.areaY(data, { x: "x", y1: "low", y2: "high", curve, className: "band" })
        : Plot.ruleX(data, { x: "x", y1: "low", y2: "high", strokeWidth: 14, className: "band" }),
      Plot.lineY(data, { x: "x", y: "rate", curve, strokeWidth: 2 }),
      // The clear stroke is room for the pointer.
      Plot.dot(data, {
        x: "x",
        y: "rate",
        r: 2.5,
        fill: "currentColor",
        stroke: "transparent",
        strokeWidth: 14,
        title: "title",
      }),
    ],
  });
}

/** One rate as a dot on its interval, to the scale of the `others` in its column. */
export function rateBar(rate: Rate, others: readonly Rate[]): Html {
  const domain = [0, ceilingOf(others)];
  return onScale(`95% interval ${interval(rate)}`, domain, rate.rate, [rate.low, rate.high]);
}

/** A cosine, from opposite on the left to alike on the right. */
export function cosineBar(cosine: number): Html {
  return onScale(`${cosine.toFixed(2)} on a scale from −1 to 1`, [-1, 1], cosine, [0, cosine]);
}

/** A place among other people, with the middle half of them as a band. */
export function percentileBar(percentile: number): Html {
  return onScale(`Above about ${Math.round(percentile)}% of people`, [0, 100], percentile, [25, 75]);
}

/** When something was said, between the two ends of a history. All three are in milliseconds. */
export function timeStrip(description: string, times: readonly number[], from: number, to: number): Html {
  const marks = [
    Plot.ruleY([0], { className: "grid" }),
    Plot.dot(times, { x: (time) => time, y: 0, r: 4, fill: "currentColor", fillOpacity: 0.55 }),
  ];
  return draw(description, { ...STRIP, width: 190, x: { domain: [from, to], clamp: true }, marks });
}

function onScale(description: string, domain: number[], value: number, [from, to]: [number, number]): Html {
  return draw(description, {
    ...STRIP,
    x: { domain },
    marks: [
      Plot.ruleY([0], { className: "grid" }),
      Plot.ruleY([0], { x1: from, x2: to, strokeWidth: 8, strokeLinecap: "round", className: "band" }),
      Plot.dot([[value, 0]], { r: 3.5, fill: "currentColor" }),
    ],
  });
}

/** A hash as a mirrored pattern, which the eye compares faster than 64 digits. */
export function hashPattern(hash: string): Html {
  const side = 7;
  const cells = Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)];
    const digit = Number.parseInt(hash.charAt(y * 4 + Math.min(x, side - 1 - x)), 16);
    return { x, y, opacity: digit < 8 ? 0.08 : digit / 15 };
  });
  return draw("The hash as a pattern", {
    width: 84,
    height: 84,
    margin: 0,
    axis: null,
    opacity: { type: "identity" },
    marks: [Plot.cell(cells, { x: "x", y: "y", fillOpacity: "opacity", rx: 2 })],
  });
}
