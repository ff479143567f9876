import { h, heading } from "../page/dom.js";
import { href } from "../page/router.js";
import { setAdminToken } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { adminOnly } from "./gate.js";
import { articleFinder } from "./hiding.js";
import { adminLog, excludedUsers, hiddenArticles, waitingAnnouncements } from "./listings.js";
import { pipeline } from "./pipeline.js";

export const adminView = adminOnly(({ signal }) => {
  const desk = (title, hint, control) => h("section", {}, h("h2", {}, title), h("p.hint", {}, hint), control);
  return [
    h("div.lead", {}, heading("Admin"), h("button", { onclick: () => setAdminToken(null) }, "Forget the token")),
    pipeline(signal),
    h(
      "div.desks",
      {},
      desk("Rules", "The formulas behind the tabs. See what a change would do before you apply it.", h("a.button", { href: href({ view: "rules" }) }, "Edit the rules")),
      desk("Webhooks", "Tell Slack, Discord or a program of yours when an article becomes hot.", h("a.button", { href: href({ view: "webhooks" }) }, "Manage webhooks")),
      desk("Moderate an article", "On its page you can hide or delete it, and see who pushed it. Each row of a ranking has a Hide button too.", articleFinder()),
      hiddenArticles(),
      excludedUsers(),
      hasBoard && desk("Announcements", "An article without a writer. Subscribers are told when it opens.", h("a.button", { href: href({ view: "write", announce: "1" }) }, "Write an announcement")),
      hasBoard && waitingAnnouncements(),
      adminLog(),
    ),
  ];
});
