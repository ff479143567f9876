import { createBoardPicker } from "../board/boards.js";
import { fill, h, heading, setText } from "../page/dom.js";
import { day } from "../page/format.js";
import { currentParams, go, href } from "../page/router.js";
import { hasBoard } from "../page/site.js";
import { createDatePicker } from "./date-picker.js";
import { latest } from "./latest.js";
import { legend } from "./legend.js";
import { createLiveList } from "./live-list.js";
import { RANKINGS } from "./rankings.js";

export function leaderboardView({ params, signal, follow }) {
  const change = (changes, options) => go({ ...currentParams(), ...changes }, options);
  const title = heading("");
  const dateline = h("p.dateline");
  const about = h("p.about");
  const key = h("section");
  const newest = h("section");
  const tabs = new Map([...RANKINGS].map(([name, { label }]) => [name, h("a", {}, label)]));
  const dates = createDatePicker((date) => change({ date }));
  const boards = createBoardPicker((board) => change({ board }), signal);
  const pause = h("button.pause", { onclick: () => change({ paused: currentParams().paused ? "" : "1" }, { replace: true }) });
  const live = createLiveList((list, weights) => {
    const { step } = RANKINGS.get(list.ranking);
    setText(dateline, !list.date ? "Right now" : step === 7 ? `The week of ${day(list.date)}` : day(list.date));
    if (document.activeElement?.type !== "date") dates.show(list.date, step);
    fill(key, legend(list.ranking, weights));
  });
  let followed = {};

  function show({ ranking: asked, board = "", date: askedDate, paused }) {
    const ranking = RANKINGS.has(asked) ? asked : "daily";
    const rules = RANKINGS.get(ranking);
    const date = rules.step ? askedDate : undefined;
    setText(title, date ? rules.past : rules.title);
    setText(about, rules.about);
    setText(pause, paused ? "Resume" : "Pause");
    document.title = `${title.textContent} · Hotboard`;
    tabs.forEach((tab, name) => {
      tab.href = href({ ranking: name === "daily" ? "" : name, board, date: RANKINGS.get(name).step && date, paused });
      tab.ariaCurrent = name === ranking ? "page" : null;
    });
    dates.show(date, rules.step);
    boards.show(board);
    if (hasBoard && board !== followed.board) latest(board).then((nodes) => board === followed.board && fill(newest, nodes));
    const choice = { ranking, board, date };
    if (JSON.stringify(choice) !== JSON.stringify(followed)) live.follow(choice);
    followed = choice;
    live.pause(Boolean(paused));
  }

  show(params);
  follow(show);
  signal.addEventListener("abort", live.stop);
  return [
    h("div.lead", {}, h("div", {}, dateline, title, about), h("div.liveness", {}, live.status, pause)),
    h("div.toolbar", {}, h("nav.tabs", { "aria-label": "Rankings" }, [...tabs.values()]), dates.element),
    h("div.columns", {}, h("div", {}, boards.element, live.element), h("aside", {}, key, newest)),
  ];
}
