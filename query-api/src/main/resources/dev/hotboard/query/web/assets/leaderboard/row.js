import { hideButton } from "../admin/hiding.js";
import { fill, h, setText, words } from "../page/dom.js";
import { ago, count, number, outsideLink, points, shownTitle, webUrl } from "../page/format.js";
import { currentParams, href } from "../page/router.js";
import { adminToken } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { createBar, drawBar } from "./bar.js";
import { PARTS } from "./rankings.js";

const MARK_MS = 8000;

const listLink = (scope, ...label) => h("a", { href: href({ ...currentParams(), board: "", tag: "", writer: "", paused: "", ...scope }) }, ...label);

export function createRow(id) {
  const rank = h("span.rank");
  const mark = h("span.mark");
  const ownPage = href({ view: "article", id });
  const title = h("a.title", { href: ownPage, dir: "auto" });
  const why = !hasBoard && h("a", { href: ownPage }, "Why this score");
  const origin = h("span.origin");
  const counts = h("span.counts");
  const score = h("span.score");
  const bar = createBar();
  const element = h(
    "li.row",
    {},
    h("div.place", {}, rank, mark),
    h("div.entry", {}, title, h("div.track", {}, bar), h("div.meta", {}, origin, adminToken() && hideButton(id, false, "button.plain"), counts)),
    h("div.total", {}, score, h("span.unseen", {}, " points")),
  );
  let markTimer;

  return {
    element,
    draw(entry, { weights, by }, best) {
      setText(rank, String(entry.rank));
      setText(title, shownTitle(entry.title));
      setText(score, points(entry.score));
      const tags = by.includes("tag") ? (entry.tags ?? []).map((tag) => listLink({ tag }, "#", words(tag))) : [];
      const writer = by.includes("writer") && entry.writerId && listLink({ writer: entry.writerId }, "More by its writer");
      fill(origin, words(entry.boardId), ago(entry.createdAt), tags, writer, hasBoard ? outsideLink(entry.url) : why);
      if (!hasBoard) title.href = webUrl(entry.url)?.href ?? ownPage;
      const own = Object.entries(entry.signals).filter(([signal]) => !PARTS.some(([part]) => part === signal));
      fill(counts, PARTS.map(([part, noun]) => h(`span.key.${part}`, {}, count(entry[part], noun))), own.map(([signal, amount]) => h("span", {}, `${signal} ${number(amount)}`)));
      drawBar(bar, entry, weights, best > 0 ? Math.max(0, entry.score / best) : 0);
    },
    /** `places` is how far it rose, or null if it has just entered. */
    markMove(places) {
      const kind = places === null ? "new" : places > 0 ? "up" : "down";
      mark.className = `mark ${kind}`;
      fill(mark, places === null ? "new" : [h("span.unseen", {}, `${kind} `), String(Math.abs(places))]);
      clearTimeout(markTimer);
      markTimer = setTimeout(() => fill(mark), MARK_MS);
    },
  };
}
