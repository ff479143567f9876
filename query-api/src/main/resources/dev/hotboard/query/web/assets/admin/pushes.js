import { userName } from "../board/byline.js";
import { asAdmin, route } from "../page/api.js";
import { fill, h, heading, words } from "../page/dom.js";
import { actionButton } from "../page/forms.js";
import { number, shownTitle } from "../page/format.js";
import { href } from "../page/router.js";
import { hasBoard } from "../page/site.js";
import { empty, toast } from "../page/states.js";
import { adminOnly } from "./gate.js";

/** Only the board's own users have a name, and their ids are numbers. */
const nameOf = (id) => (hasBoard && /^\d+$/.test(id) ? userName(id) : words(`User ${id}`));

export const userLink = (id) => h("a", { href: href({ view: "pushes", user: id }) }, nameOf(id));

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
export const pushesView = adminOnly(async ({ params: { article, user = "" } }) => {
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
  const title = fill(heading(""), article ? ["Who pushed ", words(items[0]?.title ?? `article ${article}`)] : ["What ", nameOf(user), " pushed"]);
  return h(
    "div.narrow",
    {},
    h("div.lead", {}, title, article ? h("a", { href: href({ view: "article", id: article }) }, "The article") : excludeButton(user, Boolean(items[0]?.excluded))),
    items.length ? table : empty("No event here names a user."),
    !complete && h("p.hint", {}, "There was not time to look at all of them."),
  );
});
