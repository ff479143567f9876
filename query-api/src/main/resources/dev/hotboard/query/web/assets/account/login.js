import { call } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { field, form } from "../page/forms.js";
import { currentParams, href } from "../page/router.js";
import { setUserToken } from "../page/session.js";
import { empty, toast } from "../page/states.js";

/** The login view, which comes back to the present one. */
export function loginHref(view = "login") {
  const here = currentParams();
  return href({ view, back: ["login", "signup"].includes(here.view) ? here.back : location.search });
}

export const loginFirst = (title) =>
  h(
    "div.narrow",
    {},
    heading(title),
    empty("You need an account for this.", h("div.actions", {}, h("a.button.primary", { href: loginHref() }, "Log in"), h("a.button", { href: loginHref("signup") }, "Sign up"))),
  );

export function loginView({ params: { view, back } }) {
  const isNew = view === "signup";
  const label = isNew ? "Sign up" : "Log in";

  async function submit({ notify, ...values }) {
    const { accessToken } = await call("POST", `/api/users/${view}`, values);
    if (notify) await call("PUT", "/api/users/me/notifications", { enabled: true }, accessToken).catch(() => toast("Notifications are still off. The inbox has their switch."));
    history.replaceState(null, "", href(Object.fromEntries(new URLSearchParams(back))));
    setUserToken(accessToken);
  }

  return h(
    "div.narrow.slim",
    {},
    heading(label),
    form(
      { label, submit, extra: h("a", { href: loginHref(isNew ? "login" : "signup") }, isNew ? "I have an account" : "I need an account") },
      isNew && field("Nickname", "nickname", { autocomplete: "nickname", hint: "Shown beside what you write." }),
      field("Email", "email", { inputmode: "email", autocomplete: "username", autocapitalize: "none", hint: isNew && "Never shown." }),
      field("Password", "password", { type: "password", autocomplete: isNew ? "new-password" : "current-password", hint: isNew && "At least 8 characters." }),
      isNew && h("label", {}, h("input", { type: "checkbox", name: "notify" }), " Notify me of replies, announcements and my articles’ success"),
    ),
  );
}
