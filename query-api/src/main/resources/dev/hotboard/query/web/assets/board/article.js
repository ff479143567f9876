import { asAdmin, asUser, nullIfMissing, route, serverNow } from "../page/api.js";
import { h, heading, words } from "../page/dom.js";
import { actionButton } from "../page/forms.js";
import { ago, count, moment, outsideLink, shownTitle } from "../page/format.js";
import { poll } from "../page/poll.js";
import { go, href } from "../page/router.js";
import { adminToken } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { empty, toast } from "../page/states.js";
import { changeArticle, findArticle, isScheduled, mayChange, noteDeleted } from "./articles.js";
import { boardLink, byline } from "./byline.js";
import { likeButton } from "./like.js";
import { getScore, scorePanel } from "./score.js";
import { thread } from "./thread.js";

// The server takes up to a second to open an article, and its clock is known to a second.
const OPENING_MS = 2000;

export async function articleView({ params: { id = "" }, signal, carried }) {
  const article = hasBoard && (carried ?? (await findArticle(id)));
  if (!article) return withoutText(id, signal);
  const text = h("div.prose", { dir: "auto" }, article.content);
  if (isScheduled(article)) {
    poll(() => serverNow() > Date.parse(article.createdAt) + OPENING_MS && go({ view: "article", id }, { replace: true }), 1000, signal);
    const notice = h("p.notice", {}, `This opens on ${moment(article.createdAt)}. Until then nobody else sees it.`);
    return h("article.narrow", {}, heading(article.title), byline(article, boardLink(article.boardId)), notice, text, h("div.actions", {}, ownerActions(article)));
  }
  const views = h("span", {}, count(article.viewCount, "view"));
  // A view that cannot be counted is no reason to trouble the reader.
  asUser("POST", route`/api/articles/${id}/views`).then((total) => (views.textContent = count(total, "view")), () => {});
  return h(
    "div.columns.reading",
    {},
    h("article", {}, heading(article.title), byline(article, boardLink(article.boardId), views), text, h("div.actions", {}, likeButton(article, signal), ownerActions(article))),
    h("aside", {}, scorePanel(id, signal)),
    thread(id, signal),
  );
}

function ownerActions(article, isOwn = mayChange(article)) {
  async function remove() {
    if (!confirm("Delete this article for good?")) return;
    await (isOwn ? changeArticle("DELETE", article) : asAdmin("DELETE", route`/api/admin/articles/${article.id}`));
    noteDeleted(article.id);
    toast("The article is deleted.");
    go({ view: hasBoard ? "articles" : "" }, { replace: true });
  }
  return [
    isOwn && h("a.button", { href: href({ view: "write", id: article.id }) }, "Edit"),
    Boolean(isOwn || adminToken()) && actionButton("button.danger", "Delete", remove),
  ];
}

async function withoutText(id, signal) {
  const score = id && (await getScore(id).catch(nullIfMissing));
  if (!score) {
    return h("div.narrow", {}, heading("No such article"), empty("It may have been deleted, or not be open yet.", h("a", { href: "/" }, "See the rankings")));
  }
  return h(
    "article.narrow",
    {},
    heading(shownTitle(score.title)),
    h("div.meta", {}, words(score.boardId), ago(score.createdAt), outsideLink(score.url)),
    h("p.notice", {}, "This article lives on another site. Hotboard ranks it from what that site records, and has neither its text nor its comments."),
    scorePanel(id, signal),
    h("div.actions", {}, ownerActions({ id }, false)),
  );
}
