import { asUser, route } from "../page/api.js";
import { fill, h, heading } from "../page/dom.js";
import { actionButton } from "../page/forms.js";
import { ago } from "../page/format.js";
import { loadPages } from "../page/more.js";
import { poll } from "../page/poll.js";
import { href, query } from "../page/router.js";
import { userId } from "../page/session.js";
import { empty, toast } from "../page/states.js";
import { erasureButton } from "./erasure.js";
import { loginFirst } from "./login.js";
import { checkUnread } from "./unread.js";

const SUBSCRIPTION = "/api/users/me/notifications";
const REFRESH_MS = 5000;
const REASONS = {
  ARTICLE_OPENED: "An announcement opened",
  BECAME_HOT: "Your article made the daily list",
  COMMENTED: "A comment on your article",
  REPLIED: "A reply to your comment",
};

export async function notificationsView({ signal }) {
  if (!userId()) return loginFirst("Inbox");
  const list = h("ul.cards");
  const body = h("div");
  const known = new Set();
  const cardsOfNew = ({ items }) => items.filter(({ id }) => !known.has(id) && known.add(id)).map(notification);
  const [{ enabled }, more] = await Promise.all([
    asUser("GET", SUBSCRIPTION),
    loadPages(
      "Older notifications",
      (cursor) => asUser("GET", `/api/notifications${query({ cursor })}`),
      (page) => cardsOfNew(page).map((card) => list.appendChild(card)),
    ),
  ]);
  const toggle = actionButton("button.switch", "Notify me", async () => {
    const wanted = toggle.ariaChecked !== "true";
    await asUser("PUT", SUBSCRIPTION, { enabled: wanted });
    toggle.ariaChecked = wanted;
  });
  async function markAllRead() {
    await asUser("PUT", "/api/notifications/read");
    for (const card of list.querySelectorAll(".fresh")) {
      card.classList.remove("fresh");
      card.querySelector("button").remove();
    }
    checkUnread();
  }
  function draw() {
    if (list.isConnected) return;
    fill(body, list.firstChild ? [actionButton("button.plain", "Mark all as read", markAllRead), list, more] : empty("No notifications yet. They arrive only while “Notify me” is on."));
  }
  async function refresh() {
    const cards = cardsOfNew(await asUser("GET", "/api/notifications").catch(() => ({ items: [] })));
    if (!cards.length) return;
    list.prepend(...cards);
    draw();
    checkUnread();
  }
  draw();
  setTimeout(() => poll(refresh, REFRESH_MS, signal), REFRESH_MS);
  toggle.role = "switch";
  toggle.ariaChecked = enabled;
  return h(
    "div.narrow",
    {},
    h("div.lead", {}, h("div", {}, heading("Inbox"), h("p.about", {}, "Announcements, comments and replies, and word when an article of yours makes the daily list.")), toggle),
    body,
    h("section.desks", {}, h("div", {}, h("h2", {}, "Your account"), erasureButton())),
  );
}

function notification({ id, type, articleId, title, createdAt, read }) {
  async function markRead() {
    if (!button.isConnected) return;
    await asUser("PUT", route`/api/notifications/${id}/read`);
    if (document.activeElement === button) link.focus();
    button.remove();
    element.classList.remove("fresh");
    checkUnread();
  }
  const onclick = () => markRead().catch((error) => toast(error.message));
  const link = h("a.title", { href: href({ view: "article", id: articleId }), dir: "auto", onclick }, title);
  const button = actionButton("button.plain", "Mark as read", markRead);
  const element = h(read ? "li.card" : "li.card.fresh", {}, link, h("div.meta", {}, h("span", {}, REASONS[type] ?? type), ago(createdAt), !read && button));
  return element;
}
