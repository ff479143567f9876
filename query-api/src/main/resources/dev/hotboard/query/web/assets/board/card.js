import { h } from "../page/dom.js";
import { count } from "../page/format.js";
import { href } from "../page/router.js";
import { boardLink, byline } from "./byline.js";

const EXCERPT = 240;

export const card = (article) =>
  h(
    "li.card",
    {},
    h("a.title", { href: href({ view: "article", id: article.id }), dir: "auto" }, article.title),
    h("p.excerpt", { dir: "auto" }, article.content.slice(0, EXCERPT)),
    byline(
      article,
      boardLink(article.boardId),
      h(
        "span.counts",
        {},
        h("span.key.likes", {}, count(article.likeCount, "like")),
        h("span.key.comments", {}, count(article.commentCount, "comment")),
        h("span.key.views", {}, count(article.viewCount, "view")),
      ),
    ),
  );
