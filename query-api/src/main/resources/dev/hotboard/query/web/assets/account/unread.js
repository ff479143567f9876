import { asUser } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { userId } from "../page/session.js";

const REFRESH_MS = 15_000;

export const unreadBadge = h("span.unread");

/** If the request fails, the last count stays. */
export async function checkUnread() {
  if (!userId()) fill(unreadBadge);
  if (!userId() || document.hidden) return;
  const unread = await asUser("GET", "/api/notifications/unread-count").catch(() => null);
  if (unread !== null) fill(unreadBadge, unread > 0 && [`${unread}`, h("span.unseen", {}, " unread")]);
}

setInterval(checkUnread, REFRESH_MS);
