import { noteBoards } from "../board/boards.js";
import { get, route } from "../page/api.js";
import { fill, h, setText } from "../page/dom.js";
import { href } from "../page/router.js";
import { hasBoard } from "../page/site.js";
import { empty, failure, loading } from "../page/states.js";
import { watchAttention } from "./hold.js";
import { createRows } from "./rows.js";
import { followList } from "./stream.js";

const STATUS = { connecting: "Connecting", live: "Live", held: "Holding still", paused: "Paused", reconnecting: "Reconnecting", refused: "Not live" };

// They are the server's settings, and only the score route tells them.
let weights = null;

/** Decides when the newest list is drawn. `onDraw` gets the list and the weights. */
export function createLiveList(onDraw) {
  const rows = createRows();
  const notice = h("div");
  const status = h("span.status");
  const spoken = h("p.unseen", { role: "status" });
  const isAttended = watchAttention(rows.element, refresh);
  let following, newest, drawn, connection, isPaused, isAsking;

  function refresh() {
    const stillness = isPaused ? "paused" : isAttended() ? "held" : null;
    if (newest !== drawn && !(drawn && stillness)) draw(newest);
    const state = connection === "live" ? (stillness ?? "live") : connection;
    status.dataset.state = state;
    setText(status, STATUS[state] + (newest !== drawn ? " · changes waiting" : ""));
  }

  function draw(list) {
    const [leader] = list.articles;
    if (drawn && leader && leader.id !== drawn.articles[0]?.id) setText(spoken, `Now first: ${leader.title}`);
    drawn = list;
    rows.draw(list.articles, weights);
    fill(notice, !leader && empty(`Nothing has points here yet.${hasBoard ? " One view is a start." : ""}`, hasBoard && h("a.button", { href: href({ view: "write" }) }, "Write an article")));
    noteBoards(list.articles);
    onDraw(list, weights);
    if (leader && !weights && !isAsking) learnWeights(leader.id);
  }

  async function learnWeights(id) {
    isAsking = true;
    const ask = () => get(route`/api/articles/${id}/score`).then((score) => score.weights, () => null);
    // A new article is in its list up to half a second before it has a score.
    weights = (await ask()) ?? (await new Promise((later) => setTimeout(later, 1000)).then(ask));
    isAsking = false;
    if (weights && drawn) draw(drawn);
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
    element: h("div", {}, rows.element, notice, spoken),
    status,
    follow(choice) {
      following?.abort();
      following = new AbortController();
      newest = drawn = null;
      rows.clear();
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
