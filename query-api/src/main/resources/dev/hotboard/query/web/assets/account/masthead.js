import { userName } from "../board/byline.js";
import { fill, h } from "../page/dom.js";
import { href } from "../page/router.js";
import { adminToken, setUserToken, userId } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { loginHref } from "./login.js";
import { checkUnread, unreadBadge } from "./unread.js";

export function showMasthead(current) {
  const link = (view, ...label) => h("a", { href: href({ view }), "aria-current": view === current && "page" }, ...label);
  const user = userId();
  fill(
    document.getElementById("sections"),
    link("", "Rankings"),
    hasBoard && link("articles", "Articles"),
    hasBoard && link("write", "Write"),
    user && link("notifications", "Inbox", unreadBadge),
    adminToken() && link("admin", "Admin"),
  );
  if (!hasBoard) return;
  // The rankings change their address without coming by here, so the way back is read as late as can be.
  const entrance = (selector, view, label) =>
    h(selector, { href: loginHref(view), onclick: ({ currentTarget }) => (currentTarget.href = loginHref(view)) }, label);
  fill(
    document.getElementById("account"),
    user
      ? [userName(user), h("button", { onclick: () => setUserToken(null) }, "Log out")]
      : [entrance("a", "login", "Log in"), entrance("a.button", "signup", "Sign up")],
  );
  checkUnread();
}
