import { call } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { field, form } from "../page/forms.js";
import { adminToken, setAdminToken } from "../page/session.js";

/** A view that first asks for the admin's token. */
export const adminOnly = (view) => (visit) => (adminToken() ? view(visit) : tokenForm());

function tokenForm() {
  async function submit({ token }) {
    await call("GET", "/metrics", undefined, token.trim());
    setAdminToken(token.trim());
  }
  const hint = "HOTBOARD_ADMIN_TOKEN, from the env file in the data directory. It is kept until this tab closes.";
  return h("div.narrow.slim", {}, heading("Admin"), form({ label: "Enter", submit }, field("Admin token", "token", { type: "password", autocomplete: "off", hint })));
}
