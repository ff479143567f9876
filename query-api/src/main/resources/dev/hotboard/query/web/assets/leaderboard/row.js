import { hideButton } from "../admin/hiding.js";
import { fill, h, setText, words } from "../page/dom.js";
import { ago, count, number, outsideLink, shownTitle, webUrl } from "../page/format.js";
import { href } from "../page/router.js";
import { adminToken } from "../page/session.js";
import { hasBoard } from "../page/site.js";
import { createBar, drawBar } from "./bar.js";
import { PARTS } from "./rankings.js";

const MARK_MS = 8000;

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
    draw(entry, weights, best) {
      setText(rank, String(entry.rank));
      setText(title, shownTitle(entry.title));
      setText(score, number(entry.score));
      fill(origin, words(entry.boardId), ago(entry.createdAt), hasBoard ? outsideLink(entry.url) : why);
      if (!hasBoard) title.href = webUrl(entry.url)?.href ?? ownPage;
      fill(counts, PARTS.map(([part, noun]) => h(`span.key.${part}`, {}, count(entry[part], noun))));
      drawBar(bar, entry, weights, entry.score / best);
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
