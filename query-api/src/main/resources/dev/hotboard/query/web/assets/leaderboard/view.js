import { createBoardPicker } from "../board/boards.js";
import { fill, h, heading, setText, words } from "../page/dom.js";
import { poll } from "../page/poll.js";
import { currentParams, go, href } from "../page/router.js";
import { hasBoard } from "../page/site.js";
import { createDatePicker } from "./date-picker.js";
import { latest } from "./latest.js";
import { legend } from "./legend.js";
import { createLiveList } from "./live-list.js";
import { lackOf, nameOfPeriod } from "./periods.js";
import { getRankings } from "./rankings.js";
import { pathOf } from "./stream.js";

const REFRESH_MS = 10_000;
const RETRY_MS = 3000;
const WHOLE_SITE = { board: "", tag: "", writer: "" };

export async function leaderboardView({ params, signal, follow }) {
  let site = await getRankings().catch((error) => {
    const retry = () => getRankings().then(() => signal.aborted || go(currentParams(), { replace: true }), () => {});
    if (error.status !== 401) poll(retry, RETRY_MS, signal);
    throw error;
  });
  if (signal.aborted) return [];
  const change = (changes, options) => go({ ...currentParams(), ...changes }, options);
  const title = heading("");
  const dateline = h("p.dateline");
  const about = h("p.about");
  const key = h("section");
  const newest = h("section");
  const tabs = h("nav.tabs", { "aria-label": "Rankings" });
  const narrowed = h("p.notice");
  const dates = createDatePicker((date) => change({ date }));
  const boards = createBoardPicker((board) => change({ ...WHOLE_SITE, board }));
  const pause = h("button.pause", { onclick: () => change({ paused: currentParams().paused ? "" : "1" }, { replace: true }) });
  const live = createLiveList(() => change({ paused: "1" }, { replace: true }));
  const feed = document.getElementById("feed");
  let followed = {};

  function show({ ranking: name, date: askedDate, paused, ...asked }) {
    const ranking = site.rankings.get(name) ?? site.rankings.get("daily");
    const { period } = ranking;
    const date = period && !Number.isNaN(Date.parse(askedDate)) ? askedDate : undefined;
    const scope = scopeIn(ranking, asked);
    setText(title, (date && ranking.past) || ranking.heading);
    setText(about, ranking.about);
    setText(dateline, period ? nameOfPeriod(date ?? site.today, period.unit) : "Right now");
    setText(pause, paused ? "Resume" : "Pause");
    document.title = `${title.textContent} · Hotboard`;
    showTabs(ranking, { date, paused }, scope);
    fill(key, legend(ranking));
    dates.show(date ?? site.today, period, site.today);
    boards.show(scope.board ?? "");
    boards.element.hidden = !ranking.by.includes("board");
    narrowed.hidden = !scope.tag && !scope.writer;
    fill(narrowed, scope.tag ? "Tagged " : "By writer ", words(scope.tag ?? scope.writer), ". ", h("a", { href: href({ ...currentParams(), ...WHOLE_SITE }) }, "Show all"));
    const choice = { ranking: ranking.name, date, ...scope };
    feed.href = pathOf(choice, "/feed.atom");
    const former = followed;
    followed = choice;
    if (choice.board !== former.board || !former.ranking) showNewest();
    live.describe(ranking, date && lackOf(date, period, site.today));
    if (JSON.stringify(choice) !== JSON.stringify(former)) live.follow(choice);
    live.pause(Boolean(paused));
  }

  /** A tab keeps its element, and so the keyboard's focus. */
  function showTabs(current, { date, paused }, scope) {
    const rankings = [...site.rankings.values()];
    if (tabs.children.length !== rankings.length) fill(tabs, rankings.map(() => h("a", { dir: "auto" })));
    rankings.forEach((ranking, index) => {
      const tab = tabs.children[index];
      setText(tab, ranking.title);
      tab.href = href({ ranking: ranking.name === "daily" ? "" : ranking.name, ...scopeIn(ranking, scope), date: ranking.period && date, paused });
      tab.ariaCurrent = ranking === current ? "page" : null;
    });
  }

  async function showNewest() {
    const { board } = followed;
    const nodes = hasBoard && (await latest(board));
    if (board === followed.board && !newest.matches(":hover, :focus-within")) fill(newest, nodes);
  }

  // New rules and midnight are announced to nobody.
  async function refresh() {
    const known = JSON.stringify([site.today, ...site.rankings]);
    site = await getRankings().catch(() => site);
    if (signal.aborted) return;
    if (JSON.stringify([site.today, ...site.rankings]) !== known) show(currentParams());
    await showNewest();
  }

  show(params);
  follow(show);
  setTimeout(() => poll(refresh, REFRESH_MS, signal), REFRESH_MS);
  signal.addEventListener("abort", live.stop);
  return [
    h("div.lead", {}, h("div", {}, dateline, title, about), h("div.liveness", {}, live.status, pause)),
    h("div.toolbar", {}, tabs, dates.element),
    h("div.columns", {}, h("div", {}, boards.element, narrowed, live.element), h("aside", {}, key, newest)),
  ];
}

/** The first of a board, a tag and a writer that is asked for and that the ranking has lists by. */
function scopeIn({ by }, asked) {
  const name = Object.keys(WHOLE_SITE).find((each) => asked[each] && by.includes(each));
  return name ? { [name]: asked[name] } : {};
}
