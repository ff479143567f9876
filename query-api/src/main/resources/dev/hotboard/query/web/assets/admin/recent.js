import { h } from "../page/dom.js";
import { href } from "../page/router.js";

// No route lists hidden articles or waiting announcements, so the tab keeps a way back to those it touched.
const KEY = "hotboard.recent";
const MOST = 20;

const read = () => JSON.parse(sessionStorage.getItem(KEY) ?? "[]");

export function remember(id, text) {
  const others = read().filter((item) => item.id !== id);
  sessionStorage.setItem(KEY, JSON.stringify([{ id, text }, ...others].slice(0, MOST)));
}

export function recentLinks() {
  const items = read().map(({ id, text }) => h("li", {}, h("a", { href: href({ view: "article", id }) }, text)));
  return items.length ? h("ul.latest", {}, items) : h("p.hint", {}, "What you hide or announce is linked here.");
}
