import { h } from "../page/dom.js";

const MOST_CHIPS = 8;

// No route lists the boards, so the page offers those it has come across.
const seen = new Set();
const news = new EventTarget();

export function noteBoards(articles) {
  const known = seen.size;
  articles.map(({ boardId }) => boardId).sort().forEach((board) => seen.add(board));
  if (seen.size > known) news.dispatchEvent(new Event("board"));
}

export const boardSuggestions = () => h("datalist", { id: "boards" }, [...seen].map((value) => h("option", { value })));

export function createBoardPicker(onPick, signal) {
  const chips = new Map();
  const input = h("input", { placeholder: "Other board…", "aria-label": "Other board; Enter shows it", dir: "auto", enterkeyhint: "go" });
  const onsubmit = (event) => {
    event.preventDefault();
    onPick(input.value);
  };
  const other = h("form", { onsubmit }, input);
  const element = h("div.chips", { role: "group", "aria-label": "Board" }, other);
  let chosen = "";

  // Chips are only added, so none moves away from under the pointer.
  function draw() {
    for (const board of ["", ...[...seen].slice(0, MOST_CHIPS), chosen]) {
      if (chips.has(board)) continue;
      chips.set(board, h("button.chip", { dir: "auto", onclick: () => onPick(board) }, board || "All boards"));
      other.before(chips.get(board));
    }
    chips.forEach((chip, board) => chip.setAttribute("aria-pressed", board === chosen));
  }

  news.addEventListener("board", draw, { signal });
  return {
    element,
    show(board) {
      chosen = board;
      input.value = "";
      draw();
    },
  };
}
