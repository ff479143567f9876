import { get } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { go, href, query } from "../page/router.js";
import { userId } from "../page/session.js";
import { empty } from "../page/states.js";
import { createBoardPicker, noteBoards } from "./boards.js";
import { card } from "./card.js";

const SIZE = 20;

export async function listingView({ params: { board = "", page = "1" }, signal }) {
  const { articles, totalCount } = await get(`/api/articles${query({ boardId: board, page, size: SIZE })}`);
  noteBoards(articles);
  const boards = createBoardPicker((picked) => go({ view: "articles", board: picked }), signal);
  boards.show(board);
  const turn = (by, label) => h("a.button", { href: href({ view: "articles", board, page: Number(page) + by }) }, label);
  return h(
    "div.narrow",
    {},
    h("div.lead", {}, heading("Articles"), userId() && h("a", { href: href({ view: "scheduled" }) }, "Your scheduled articles")),
    boards.element,
    articles.length
      ? h("ul.cards", {}, articles.map(card))
      : empty("No articles here yet.", h("a.button", { href: href({ view: "write", board }) }, "Write one")),
    (page > 1 || totalCount > SIZE) &&
      h("nav.pages", { "aria-label": "Pages" }, page > 1 && turn(-1, "‹ Newer"), h("span", {}, `Page ${page}`), totalCount > page * SIZE && turn(1, "Older ›")),
  );
}
