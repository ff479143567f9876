import { boardLink } from "../board/byline.js";
import { asAdmin } from "../page/api.js";
import { fill, h, words } from "../page/dom.js";
import { ago, moment, shownTitle } from "../page/format.js";
import { loadPages } from "../page/more.js";
import { href, query } from "../page/router.js";
import { hasBoard } from "../page/site.js";
import { failure, loading } from "../page/states.js";
import { hideButton } from "./hiding.js";
import { excludeButton, userLink } from "./pushes.js";

const articleLink = ({ id, title }) =>
  h("a.title", { href: href({ view: "article", id }), dir: "auto" }, title === null ? `Unknown article ${id}` : shownTitle(title));

const meta = (...parts) => h("div.meta", {}, ...parts);

export const hiddenArticles = () =>
  listing("Hidden articles", "/api/admin/hidden-articles", (article) => [
    articleLink(article),
    meta(article.boardId && (hasBoard ? boardLink(article.boardId) : words(article.boardId)), ago(article.hiddenAt), hideButton(article.id, true, "button.plain")),
  ]);

export const waitingAnnouncements = () =>
  listing("Waiting announcements", "/api/admin/announcements", (article) => [articleLink(article), meta(`Opens on ${moment(article.createdAt)}`)]);

export const excludedUsers = () =>
  listing("Excluded users", "/api/admin/excluded-users", ({ userId, erased }) => meta(userLink(userId), erased ? "Erased" : excludeButton(userId, true)));

export const adminLog = () =>
  listing("The log", "/api/admin/log", ({ at, action, target }) => meta(h("b", {}, action.replaceAll("-", " ")), words(target), ago(at)));

function listing(title, path, describe) {
  const body = h("div");
  function load() {
    const list = h("ul.latest");
    fill(body, loading());
    const show = (page) => (page.items ?? page.articles).map((item) => list.appendChild(h("li", {}, describe(item))));
    loadPages(`More of ${title.toLowerCase()}`, (cursor) => asAdmin("GET", path + query({ cursor, size: 10 })), show).then(
      (more) => fill(body, list.firstChild ? [list, more] : h("p.hint", {}, "None.")),
      (error) => fill(body, failure(error, load)),
    );
  }
  load();
  return h("section", { "aria-label": title }, h("h2", {}, title), body);
}
