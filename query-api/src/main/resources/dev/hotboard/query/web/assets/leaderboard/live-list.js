import { get } from "../page/api.js";
import { fill, h, setText } from "../page/dom.js";
import { actionButton } from "../page/forms.js";
import { href } from "../page/router.js";
import { hasBoard } from "../page/site.js";
import { empty, failure, loading } from "../page/states.js";
import { watchAttention } from "./hold.js";
import { createRows } from "./rows.js";
import { countsOf, followList, pathOf } from "./stream.js";

const STATUS = { connecting: "Connecting", live: "Live", held: "Holding still", paused: "Paused", reconnecting: "Reconnecting", refused: "Not live" };

/** Decides when the newest list is drawn. Further pages continue the order that was drawn, so `onMore` must pause it. */
export function createLiveList(onMore) {
  const rows = createRows();
  const notice = h("div");
  const status = h("span.status");
  const spoken = h("p.unseen", { role: "status" });
  const more = actionButton("button.more", "More articles", showMore);
  const isAttended = watchAttention(rows.element, refresh);
  let following, choice, ranking, lack, newest, drawn, shown, cursor, connection, isPaused;

  function refresh() {
    const stillness = isPaused ? "paused" : isAttended() ? "held" : null;
    if (newest !== drawn && !(drawn && stillness)) draw(newest);
    const state = connection === "live" ? (stillness ?? "live") : connection;
    status.dataset.state = state;
    setText(status, STATUS[state] + (countsOf(newest) !== countsOf(drawn) ? " · changes waiting" : ""));
  }

  function draw(list) {
    const [leader] = list.articles;
    if (drawn && leader && leader.id !== drawn.articles[0]?.id) setText(spoken, `Now first: ${leader.title}`);
    drawn = list;
    drawRows(list.articles, list.nextCursor, true);
    const invites = hasBoard && !lack && !choice.date;
    const reason = lack || (choice.date ? "Nothing had points here." : `Nothing has points here yet.${invites ? " One view is a start." : ""}`);
    fill(notice, !leader && empty(reason, invites && h("a.button", { href: href({ view: "write" }) }, "Write an article")));
  }

  function drawRows(entries, nextCursor, marksMoves) {
    [shown, cursor] = [entries, nextCursor];
    rows.draw(entries, ranking, marksMoves);
    more.hidden = !cursor;
  }

  async function showMore() {
    onMore();
    const continued = shown;
    const page = await get(pathOf(choice, "", { cursor })).catch((error) => {
      throw error.status === 410 ? new Error("This order is too old to go on. Press Resume for the newest.") : error;
    });
    if (shown !== continued) return;
    drawRows([...shown, ...page.articles], page.nextCursor, false);
    rows.element.children[continued.length]?.querySelector("a").focus();
  }

  const listener = {
    list(list) {
      newest = list;
      refresh();
    },
    connection(state) {
      if (drawn && state !== connection) setText(spoken, STATUS[state]);
      connection = state;
      refresh();
    },
    failed: (error) => drawn || fill(notice, failure(error)),
  };

  return {
    element: h("div", {}, rows.element, more, notice, spoken),
    status,
    /** `whyEmpty` is the reason, if its period can have no list. */
    describe(itsRanking, whyEmpty) {
      [ranking, lack] = [itsRanking, whyEmpty];
    },
    follow(wanted) {
      following?.abort();
      following = new AbortController();
      choice = wanted;
      newest = drawn = shown = null;
      rows.clear();
      more.hidden = true;
      fill(notice, loading());
      listener.connection("connecting");
      followList(choice, listener, following.signal);
    },
    pause(wanted) {
      isPaused = wanted;
      refresh();
    },
    stop: () => following.abort(),
  };
}
