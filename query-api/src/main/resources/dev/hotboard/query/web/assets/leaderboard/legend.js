import { h } from "../page/dom.js";
import { count } from "../page/format.js";
import { PARTS } from "./rankings.js";

const TRENDING =
  "A bar’s length is the faded score. Its colours and the counts are all-time totals, so they do not add up to that score.";

export const legend = (ranking, weights) => [
  h("h2", {}, "How points add up"),
  h("dl.weights", {}, PARTS.map(([part, noun]) => h("div", {}, h(`dt.key.${part}`, {}, `A ${noun}`), h("dd", {}, weights ? count(weights[part], "point") : "")))),
  h("p.hint", {}, ranking === "trending" ? TRENDING : "Each bar splits a score into these three. A like that is taken back is subtracted."),
  h("p.hint", {}, "The list holds still while you point at it or tab through it."),
];
