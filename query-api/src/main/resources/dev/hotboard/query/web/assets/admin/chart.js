import { h, setText } from "../page/dom.js";

const POINTS = 60;
const HEIGHT = 40;

function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}

/** One measure's latest value, over a column for each reading. NaN is a reading without a value. */
export function createChart({ title, about, role, format }) {
  const value = h("b", {}, "–");
  const note = h("p.hint");
  const columns = svg("path", {});
  const plot = svg("svg", { viewBox: `0 0 ${POINTS} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" });
  plot.append(columns);
  let readings = Array(POINTS).fill(NaN);

  return {
    element: h("section.chart", {}, h("h3", {}, title), h("p.hint", {}, about), h("p.figure", {}, value), plot, note),
    add(reading) {
      readings = [...readings.slice(1), reading];
      const known = readings.filter(Number.isFinite);
      const peak = Math.max(0, ...known);
      const column = (each, x) => (Number.isFinite(each) ? `M${x + 0.5} ${HEIGHT}v${-1 - ((HEIGHT - 1) * each) / (peak || 1)}` : "");
      columns.setAttribute("d", readings.map(column).join(""));
      setText(value, Number.isFinite(reading) ? format(reading) : "–");
      setText(note, known.length ? `Peak ${format(peak)}` : "Nothing measured yet");
    },
    showAbsent() {
      setText(value, "–");
      setText(note, `This instance has no such metric. Ask one that runs the ${role} role.`);
    },
  };
}
