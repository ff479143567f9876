import { call } from "../page/api.js";
import { fill, h, heading } from "../page/dom.js";
import { field, form } from "../page/forms.js";
import { href } from "../page/router.js";
import { adminToken, setAdminToken } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { setHidden } from "./hiding.js";
import { pipeline } from "./pipeline.js";
import { recentLinks } from "./recent.js";

export function adminView({ signal }) {
  if (!adminToken()) return tokenForm();
  const recent = h("div", {}, recentLinks());
  async function submit({ id, action }) {
    await setHidden(id, action === "hide");
    fill(recent, recentLinks());
  }
  const choice = (value, label) => h("label", {}, h("input", { type: "radio", name: "action", value, checked: value === "hide" }), label);
  return [
    h("div.lead", {}, heading("Admin"), h("button", { onclick: () => setAdminToken(null) }, "Forget the token")),
    pipeline(signal),
    h(
      "div.desks",
      {},
      h(
        "section",
        {},
        h("h2", {}, "Hide or unhide"),
        h("p.hint", {}, "A hidden article is in no ranking and keeps counting. While you hold the token, each row of a ranking has a Hide button too."),
        form({ label: "Apply", submit }, field("Article id", "id"), h("div.actions", { role: "radiogroup", "aria-label": "Action" }, choice("hide", " Hide"), choice("unhide", " Unhide"))),
      ),
      hasBoard && h(
        "section",
        {},
        h("h2", {}, "Announcements"),
        h("p.hint", {}, "An article without a writer. Subscribers are told when it opens."),
        h("a.button", { href: href({ view: "write", announce: "1" }) }, "Write an announcement"),
      ),
      h("section", {}, h("h2", {}, "Done in this tab"), recent),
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
