import { loginHref } from "../account/login.js";
import { asUser, get, route } from "../page/api.js";
import { h } from "../page/dom.js";
import { actionButton } from "../page/forms.js";
import { number } from "../page/format.js";
import { poll } from "../page/poll.js";
import { userId } from "../page/session.js";

const REFRESH_MS = 5000;

export function likeButton({ id, likeCount }, signal) {
  const total = h("b", {}, number(likeCount));
  const path = route`/api/articles/${id}/likes`;
  const recount = async () => (total.textContent = number(await get(`${path}/count`)));
  setTimeout(() => poll(() => recount().catch(() => {}), REFRESH_MS, signal), REFRESH_MS);
  if (!userId()) return h("a.button.like", { href: loginHref() }, "Log in to like", total);
  const button = actionButton("button.like", ["Like", total], async () => {
    await known;
    const { isLiked } = await asUser(button.ariaPressed === "true" ? "DELETE" : "PUT", path);
    button.ariaPressed = isLiked;
    await recount();
  });
  button.ariaPressed = false;
  // If this fails the button offers a like, and liking twice is harmless.
  const known = asUser("GET", `${path}/is-liked`).then((isLiked) => (button.ariaPressed = isLiked), () => {});
  return button;
}
