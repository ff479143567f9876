import { isNotDeleted } from "../board/articles.js";
import { byline } from "../board/byline.js";
import { get } from "../page/api.js";
import { h } from "../page/dom.js";
import { href, query } from "../page/router.js";

/** The newest articles. It is an extra, and a site that only sends events has none, so a failure shows nothing. */
export async function latest(board) {
  const page = await get(`/api/articles/cursor${query({ boardId: board, size: 4 })}`).catch(() => ({ articles: [] }));
  const articles = page.articles.filter(isNotDeleted);
  const item = (article) => h("li", {}, h("a.title", { href: href({ view: "article", id: article.id }), dir: "auto" }, article.title), byline(article));
  return articles.length > 0 && [
    h("h2", {}, "Newest"),
    h("ul.latest", {}, articles.map(item)),
    h("a", { href: href({ view: "articles", board }) }, "All articles"),
  ];
}
