import { get } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { query } from "../page/router.js";

const MOST_CHIPS = 8;

/** They are a help, so a failure gives none. */
const findBoards = (q) => get(`/api/boards${query({ q, size: 100 })}`).then(({ items }) => items, () => []);

/** The options for an input with list="boards": the site's boards that start with what is typed. */
export function suggestBoards(input) {
  const options = h("datalist", { id: "boards" });
  async function suggest() {
    const typed = input.value.trim();
    const boards = await findBoards(typed);
    if (typed === input.value.trim()) fill(options, boards.map(({ id }) => h("option", { value: id })));
  }
  input.addEventListener("focus", suggest);
  input.addEventListener("input", suggest);
  return options;
}

export function createBoardPicker(onPick) {
  const chips = new Map();
  const input = h("input", { list: "boards", placeholder: "Other board…", "aria-label": "Other board; Enter shows it", dir: "auto", enterkeyhint: "go", autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    onPick(input.value.trim());
  };
  const other = h("form", { onsubmit }, input, suggestBoards(input));
  const element = h("div.chips", { role: "group", "aria-label": "Board" }, other);
  let largest = [];
  let chosen = "";

  // Chips are only added, so none moves away from under the pointer.
  function draw() {
    for (const board of ["", ...largest, chosen]) {
      if (chips.has(board)) continue;
      chips.set(board, h("button.chip", { dir: "auto", onclick: () => onPick(board) }, board || "All boards"));
      other.before(chips.get(board));
    }
    chips.forEach((chip, board) => chip.setAttribute("aria-pressed", board === chosen));
    // On a phone the chips are one row that scrolls.
    requestAnimationFrame(() => (element.scrollLeft += chips.get(chosen).getBoundingClientRect().left - element.getBoundingClientRect().left - 32));
  }

  findBoards().then((boards) => {
    largest = boards.toSorted((one, another) => another.articleCount - one.articleCount).slice(0, MOST_CHIPS).map(({ id }) => id);
    draw();
  });
  return {
    element,
    show(board) {
      chosen = board;
      input.value = "";
      draw();
    },
  };
}
