import { h } from "../page/dom.js";
import { PARTS } from "./rankings.js";

export const createBar = () => h("div.bar", { "aria-hidden": "true" }, PARTS.map(([part]) => h(`i.${part}`)));

/** `length` is from 0 to 1. A negative count takes no room, and without weights the bar is not split. */
export function drawBar(bar, counts, weights, length) {
  const points = PARTS.map(([part]) => Math.max(0, counts[part] * (weights?.[part] ?? 0)));
  const total = points.reduce((sum, each) => sum + each);
  bar.classList.toggle("unsplit", !total);
  bar.style.width = `${100 * length}%`;
  points.forEach((each, index) => (bar.children[index].style.width = `${total && (100 * each) / total}%`));
}
