import { h } from "../page/dom.js";
import { count } from "../page/format.js";
import { PARTS } from "./rankings.js";

const TRENDING =
  "A bar’s length is the faded score. Its colours and the counts are all-time totals, so they do not add up to that score.";

const byWeight = (name, weights) => [
  h("dl.weights", {}, PARTS.map(([part, noun]) => h("div", {}, h(`dt.key.${part}`, {}, `A ${noun}`), h("dd", {}, count(weights[part], "point"))))),
  h("p.hint", {}, name === "trending" ? TRENDING : "A bar’s colours show the counts beside it at these weights. A like that is taken back is subtracted."),
];

export const legend = ({ name, score, weights }) => [
  h("h2", {}, "How points add up"),
  ...(weights ? byWeight(name, weights) : [h("p", {}, h("code", {}, score))]),
  h("p.hint", {}, "The list holds still while you point at it or tab through it."),
];
