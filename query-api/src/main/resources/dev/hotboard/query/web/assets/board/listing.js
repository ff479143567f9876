import { get } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { loadPages } from "../page/more.js";
import { go, href, query } from "../page/router.js";
import { userId } from "../page/session.js";
import { empty } from "../page/states.js";
import { isNotDeleted } from "./articles.js";
import { createBoardPicker } from "./boards.js";
import { card } from "./card.js";

export async function listingView({ params: { board = "" } }) {
  const list = h("ul.cards");
  const more = await loadPages(
    "Older articles",
    (cursor) => get(`/api/articles/cursor${query({ boardId: board, cursor })}`),
    ({ articles }) => articles.filter(isNotDeleted).map((article) => list.appendChild(card(article))),
  );
  const boards = createBoardPicker((picked) => go({ view: "articles", board: picked }));
  boards.show(board);
  return h(
    "div.narrow",
    {},
    h("div.lead", {}, heading("Articles"), userId() && h("a", { href: href({ view: "scheduled" }) }, "Your scheduled articles")),
    boards.element,
    list.children.length ? [list, more] : empty("No articles here yet.", h("a.button", { href: href({ view: "write", board }) }, "Write one")),
  );
}
