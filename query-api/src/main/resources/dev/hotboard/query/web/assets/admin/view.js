import { call } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { field, form } from "../page/forms.js";
import { href } from "../page/router.js";
import { adminToken, setAdminToken } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { articleFinder } from "./hiding.js";
import { adminLog, excludedUsers, hiddenArticles, waitingAnnouncements } from "./listings.js";
import { pipeline } from "./pipeline.js";

export function adminView({ signal }) {
  if (!adminToken()) return tokenForm();
  const desk = (title, hint, control) => h("section", {}, h("h2", {}, title), h("p.hint", {}, hint), control);
  return [
    h("div.lead", {}, heading("Admin"), h("button", { onclick: () => setAdminToken(null) }, "Forget the token")),
    pipeline(signal),
    h(
      "div.desks",
      {},
      desk("Moderate an article", "On its page you can hide or delete it, and see who pushed it. Each row of a ranking has a Hide button too.", articleFinder()),
      hiddenArticles(),
      excludedUsers(),
      hasBoard && desk("Announcements", "An article without a writer. Subscribers are told when it opens.", h("a.button", { href: href({ view: "write", announce: "1" }) }, "Write an announcement")),
      hasBoard && waitingAnnouncements(),
      adminLog(),
    ),
  ];
}

function tokenForm() {
  async function submit({ token }) {
    await call("GET", "/metrics", undefined, token.trim());
    setAdminToken(token.trim());
  }
  const hint = "HOTBOARD_ADMIN_TOKEN, from the env file in the data directory. It is kept until this tab closes.";
  return h("div.narrow.slim", {}, heading("Admin"), form({ label: "Enter", submit }, field("Admin token", "token", { type: "password", autocomplete: "off", hint })));
}
