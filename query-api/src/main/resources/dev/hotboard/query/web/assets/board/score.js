import { hideButton } from "../admin/hiding.js";
import { createBar, drawBar } from "../leaderboard/bar.js";
import { PARTS, RANKINGS } from "../leaderboard/rankings.js";
import { call, route } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { count, number } from "../page/format.js";
import { poll } from "../page/poll.js";
import { adminToken } from "../page/session.js";
import { loading } from "../page/states.js";

const REFRESH_MS = 2000;
const EXCLUSIONS = {
  HIDDEN: "Hidden by the admin",
  WRITER_EXCLUDED: "Its writer is excluded",
  UNRANKED_BOARD: "Its board is not ranked",
  NOT_CREATED_TODAY: "Not written today",
  OUTSIDE_WINDOW: "Not written in this list’s period",
  UNDEFINED_SCORE: "Its formula gives no score",
};

/** Only the admin gets the score of a hidden article from another site. */
export const getScore = (id) => call("GET", route`/api/articles/${id}/score`, undefined, adminToken());

export function scorePanel(id, signal) {
  const body = h("div", {}, loading());
  const moderation = h("div.actions");
  let shown;

  async function refresh() {
    try {
      const score = await getScore(id);
      const tables = explain(score);
      const text = tables.map((part) => part.textContent).join();
      if (text !== shown) fill(body, tables);
      shown = text;
      if (adminToken() && !moderation.firstChild) moderation.append(hideButton(id, score.rankings.active.excluded === "HIDDEN"));
    } catch (error) {
      shown = null;
      fill(body, h("p.hint", {}, error.status === 404 ? "The rankings have not heard of this article yet." : `${error.message} Trying again.`));
    }
  }

  poll(refresh, REFRESH_MS, signal);
  return h("section.why", {}, h("h2", {}, "Why this score"), body, moderation);
}

function explain({ counts, weights, points, score, rankings }) {
  const bar = createBar();
  drawBar(bar, counts, weights, 1);
  const row = (name, ...cells) => h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  const cell = (text) => h("td", {}, text);
  const part = ([name, noun]) =>
    row(h(`span.key.${name}`, {}, count(counts[name], noun)), cell(`× ${number(weights[name])}`), cell(number(points[name])));
  const place = ([name, { label }]) => {
    const { score: total, excluded, site, board } = rankings[name];
    const places = excluded ? [h("td.hint", { colspan: 2 }, EXCLUSIONS[excluded])] : [cell(standing(site)), cell(standing(board))];
    return row(label, cell(total === null ? "none" : number(total)), ...places);
  };
  const head = h("tr", {}, ["List", "Score", "Site", "Board"].map((name) => h("th", { scope: "col" }, name)));
  return [
    h("p.figure", {}, h("b", {}, number(score)), score === 1 ? " point today" : " points today"),
    score > 0 ? bar : h("div"),
    h("table", { "aria-label": "Today’s points" }, h("tbody", {}, PARTS.map(part))),
    h("table", { "aria-label": "Places" }, h("thead", {}, head), h("tbody", {}, [...RANKINGS].map(place))),
  ];
}

function standing({ rank, pointsToEnter }) {
  if (rank) return h("b", {}, `#${rank}`);
  return pointsToEnter === null ? "unlisted" : `needs ${number(pointsToEnter)}`;
}
