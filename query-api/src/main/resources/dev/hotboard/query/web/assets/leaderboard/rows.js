import { h } from "../page/dom.js";
import { createRow } from "./row.js";

const SLIDE = { duration: 550, easing: "cubic-bezier(.2, .8, .2, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The ordered list. A row keeps its element as it moves, and slides to its new place. */
export function createRows() {
  const element = h("ol.rows", { "aria-label": "Ranking" });
  let shown = null;

  function draw(entries, ranking, marksMoves) {
    const before = shown;
    const tops = new Map([...element.children].map((row) => [row, row.offsetTop]));
    shown = new Map(entries.map(({ id, rank }) => [id, { rank, row: before?.get(id)?.row ?? createRow(id) }]));
    const wanted = [...shown.values()].map(({ row }) => row.element);
    [...element.children].filter((row) => !wanted.includes(row)).forEach((row) => row.remove());
    entries.forEach((entry, index) => {
      const { row } = shown.get(entry.id);
      const oldRank = before?.get(entry.id)?.rank;
      row.draw(entry, ranking, entries[0].score);
      if (marksMoves && before && oldRank !== entry.rank) row.markMove(oldRank ? oldRank - entry.rank : null);
      if (element.children[index] !== row.element) element.insertBefore(row.element, element.children[index] ?? null);
    });
    if (before && !calm.matches) wanted.forEach((row) => slide(row, tops.get(row)));
  }

  function clear() {
    shown = null;
    element.replaceChildren();
  }

  return { element, draw, clear };
}

function slide(row, oldTop) {
  if (oldTop === undefined) row.animate({ opacity: [0, 1] }, SLIDE);
  else if (oldTop !== row.offsetTop) {
    row.animate({ transform: [`translateY(${oldTop - row.offsetTop}px)`, "translateY(0)"] }, { ...SLIDE, composite: "add" });
  }
}
