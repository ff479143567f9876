import { loginFirst } from "../account/login.js";
import { asUser } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { loadPages } from "../page/more.js";
import { href, query } from "../page/router.js";
import { userId } from "../page/session.js";
import { empty } from "../page/states.js";
import { card } from "./card.js";

export async function scheduledView() {
  if (!userId()) return loginFirst("Scheduled articles");
  const list = h("ul.cards");
  const more = await loadPages(
    "More articles",
    (cursor) => asUser("GET", `/api/articles/scheduled${query({ cursor })}`),
    ({ articles }) => articles.map((article) => list.appendChild(card(article))),
  );
  const nothing = empty("Nothing of yours is waiting to open.", h("a.button", { href: href({ view: "write" }) }, "Schedule an article"));
  return h("div.narrow", {}, heading("Scheduled articles"), list.children.length ? [list, more] : nothing);
}
