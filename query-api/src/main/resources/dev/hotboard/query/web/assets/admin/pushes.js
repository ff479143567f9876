import { asAdmin, route } from "../page/api.js";
import { fill, h, heading, words } from "../page/dom.js";
import { actionButton } from "../page/forms.js";
import { number, shownTitle } from "../page/format.js";
import { href } from "../page/router.js";
import { adminToken } from "../page/session.js";
import { empty, toast } from "../page/states.js";

export const userLink = (id) => h("a", { href: href({ view: "pushes", user: id }) }, "User ", words(id));

export function excludeButton(userId, isExcluded) {
  const label = () => (isExcluded ? "Restore" : "Exclude");
  return actionButton("button.plain", label(), async (button) => {
    await asAdmin(isExcluded ? "DELETE" : "PUT", route`/api/admin/users/${userId}/excluded`);
    isExcluded = !isExcluded;
    button.textContent = label();
    toast(isExcluded ? "Nothing of this user counts any more." : "This user counts again.");
  });
}

/** Who pushed an article, or what a user pushed. */
export async function pushesView({ params: { article, user = "" } }) {
  if (!adminToken()) return h("div.narrow", {}, heading("Pushes"), empty("This is for the admin.", h("a", { href: href({ view: "admin" }) }, "Enter the token")));
  const { items, complete } = await asAdmin("GET", article ? route`/api/admin/articles/${article}/pushers` : route`/api/admin/users/${user}/pushes`);
  const about = (push) =>
    article ? userLink(push.userId) : h("a", { href: href({ view: "pushes", article: push.articleId }), dir: "auto" }, shownTitle(push.title ?? `Article ${push.articleId}`));
  const row = (push) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, about(push)),
      h("td", {}, Object.entries(push.signals).map(([signal, amount]) => `${signal} ${number(amount)}`).join(", ")),
      h("td", {}, `${number(100 * push.share)}%`),
      article && h("td", {}, excludeButton(push.userId, push.excluded)),
    );
  const names = [article ? "User" : "Article", "Gave", "Share of its points", article && "Action"].filter(Boolean);
  const table = h("table.pushes", {}, h("thead", {}, h("tr", {}, names.map((name) => h("th", { scope: "col" }, name)))), h("tbody", {}, items.map(row)));
  const title = fill(heading(""), article ? ["Who pushed ", words(items[0]?.title ?? `article ${article}`)] : ["What user ", words(user), " pushed"]);
  return h(
    "div.narrow",
    {},
    h("div.lead", {}, title, article ? h("a", { href: href({ view: "article", id: article }) }, "The article") : excludeButton(user, Boolean(items[0]?.excluded))),
    items.length ? table : empty("No event here names a user."),
    !complete && h("p.hint", {}, "There was not time to look at all of them."),
  );
}
