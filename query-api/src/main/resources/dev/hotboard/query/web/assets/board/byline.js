import { get, route } from "../page/api.js";
import { h, words } from "../page/dom.js";
import { ago } from "../page/format.js";
import { href } from "../page/router.js";

const names = new Map();

const nameOf = ({ id, nickname }) => nickname ?? `User ${id}`;

/** A user's name, which fills in when it is known. */
export function userName(id) {
  const element = words("…");
  if (!names.has(id)) names.set(id, get(route`/api/users/${id}`).catch(() => ({ id })));
  names.get(id).then((user) => (element.textContent = nameOf(user)));
  return element;
}

export const byline = ({ writer, createdAt }, ...more) =>
  h("div.meta", {}, writer ? words(nameOf(writer)) : h("span.badge", {}, "Announcement"), ago(createdAt), ...more);

export const boardLink = (board) => h("a", { href: href({ view: "articles", board }) }, words(board));
