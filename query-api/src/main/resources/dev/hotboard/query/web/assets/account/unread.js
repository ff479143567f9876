import { asUser } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { userId } from "../page/session.js";

const REFRESH_MS = 15_000;

export const unreadBadge = h("span.unread");

/** Counts the unread among the newest page of notifications. If that fails, the last count stays. */
export async function checkUnread() {
  if (!userId()) fill(unreadBadge);
  if (!userId() || document.hidden) return;
  const page = await asUser("GET", "/api/notifications").catch(() => null);
  if (!page) return;
  const unread = page.items.filter(({ read }) => !read).length;
  const isCut = page.nextCursor && unread === page.items.length;
  fill(unreadBadge, unread > 0 && [`${unread}${isCut ? "+" : ""}`, h("span.unseen", {}, " unread")]);
}

setInterval(checkUnread, REFRESH_MS);
