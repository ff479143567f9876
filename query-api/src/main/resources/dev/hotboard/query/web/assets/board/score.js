import { hideButton } from "../admin/hiding.js";
import { createBar, drawBar } from "../leaderboard/bar.js";
import { getRankings, PARTS } from "../leaderboard/rankings.js";
import { call, route } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { count, number, points as inPoints } from "../page/format.js";
import { poll } from "../page/poll.js";
import { href } from "../page/router.js";
import { adminToken } from "../page/session.js";
import { loading } from "../page/states.js";

const REFRESH_MS = 2000;
const EXCLUSIONS = {
  HIDDEN: "Hidden by the admin",
  WRITER_EXCLUDED: "Its writer is excluded",
  UNRANKED_BOARD: "Its board is not ranked",
  NOT_CREATED_TODAY: "Not written today",
  OUTSIDE_WINDOW: "Not written in this list’s period",
  EXPIRED: "Its period is no longer kept",
  UNDEFINED_SCORE: "Its formula gives no score",
};

/** Only the admin gets the score of a hidden article from another site. */
export const getScore = (id) => call("GET", route`/api/articles/${id}/score`, undefined, adminToken());

export function scorePanel(id, signal) {
  const body = h("div", {}, loading());
  const moderation = h("div.actions");
  const site = getRankings().catch(() => null);
  let shown;

  async function refresh() {
    try {
      const score = await getScore(id);
      const tables = explain(score, (await site)?.rankings);
      const text = tables.map((part) => part.textContent).join();
      if (text !== shown) fill(body, tables);
      shown = text;
      if (adminToken() && !moderation.firstChild) {
        moderation.append(hideButton(id, score.rankings.active.excluded === "HIDDEN"), h("a.button", { href: href({ view: "pushes", article: id }) }, "Who pushed it"));
      }
    } catch (error) {
      shown = null;
      fill(body, h("p.hint", {}, error.status === 404 ? "The rankings have not heard of this article yet." : `${error.message} Trying again.`));
    }
  }

  poll(refresh, REFRESH_MS, signal);
  return h("section.why", {}, h("h2", {}, "Why this score"), body, moderation);
}

function explain({ counts, weights, points, score, rankings }, described) {
  const bar = createBar();
  drawBar(bar, counts, weights, 1);
  const row = (name, ...cells) => h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  const cell = (text) => h("td", {}, text);
  const part = ([name, noun]) =>
    row(h(`span.key.${name}`, {}, count(counts[name], noun)), cell(`× ${number(weights[name])}`), cell(number(points[name])));
  const place = ([name, inRanking]) => {
    const { score: total, excluded, site, board } = inRanking;
    const places = excluded ? [h("td.hint", { colspan: 2 }, EXCLUSIONS[excluded])] : [cell(standing(site)), cell(standing(board))];
    const line = row(described?.get(name)?.title ?? name, cell(total === null ? "none" : inPoints(total)), ...places);
    const isExplainedAbove = described?.get(name)?.about;
    return [line, !isExplainedAbove && h("tr", {}, h("td.hint.formula", { colspan: 4 }, h("code", {}, inRanking.formula), h("code", {}, withNumbers(inRanking))))];
  };
  const head = h("tr", {}, ["List", "Score", "Site", "Board"].map((name) => h("th", { scope: "col" }, name)));
  return [
    h("p.figure", {}, h("b", {}, number(score)), score === 1 ? " point today" : " points today"),
    score > 0 ? bar : h("div"),
    h("table", { "aria-label": "Today’s points" }, h("tbody", {}, PARTS.map(part))),
    h("table", { "aria-label": "Places" }, h("thead", {}, head), h("tbody", {}, Object.entries(rankings).flatMap(place))),
  ];
}

function withNumbers({ formula, signals, age, created }) {
  const values = new Map(Object.entries({ ...signals, age, created }));
  const spell = (value) => (value < 0 ? `(${value})` : Number(value.toFixed(2)));
  return formula.replace(/\b[a-z]\w*/g, (name) => (values.get(name) == null ? name : spell(values.get(name))));
}

function standing(place) {
  if (!place) return "";
  const { rank, pointsToEnter } = place;
  if (rank) return h("b", {}, `#${rank}`);
  return pointsToEnter === null ? "unlisted" : `needs ${number(pointsToEnter)}`;
}
