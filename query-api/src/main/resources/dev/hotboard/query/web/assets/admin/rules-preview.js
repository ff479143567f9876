import { getRankings } from "../leaderboard/rankings.js";
import { asAdmin } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { moment, points, shownTitle } from "../page/format.js";
import { choice, field, form, setOptions } from "../page/forms.js";
import { href, query } from "../page/router.js";

const ROWS_AT_FIRST = 25;
const BUSY_PAUSE_MS = 1000;
const BUILT_IN_RANKINGS = 4;

/** The list that the edited rules give at some moment, beside one of the rules in force. */
export function rulesPreview(getRules, signal) {
  const ranking = choice("Edited ranking", "ranking", []);
  const against = choice("Beside, in force", "against", []);
  const result = h("div", { role: "status" });
  const outdated = h("p.notice", { hidden: true }, "The rules have been edited since this preview.");
  let previewed;
  const noteEdit = () => (outdated.hidden = previewed === undefined || previewed === getRules());
  const [own, served] = [ranking, against].map((label) => label.querySelector("select"));
  const matchNames = () => [...served.options].some(({ value }) => value === own.value) && (served.value = own.value);
  own.addEventListener("change", matchNames);

  /** Chooses a ranking that has just been added, since that is what the admin is working on. */
  function offer(rankings) {
    const known = [...own.options].map(({ value }) => value);
    const added = rankings.find(({ name }, index) => index >= BUILT_IN_RANKINGS && !known.includes(name));
    setOptions(own, rankings.map(({ name, title }) => [name, title]), added?.name);
    if (added) matchNames();
  }

  async function refresh() {
    const { rankings } = await getRankings();
    setOptions(served, [...rankings.values()].map(({ name, title }) => [name, title]));
    matchNames();
  }

  async function submit({ at, boardId, ...names }) {
    const path = `/api/admin/rules/preview${query({ ...names, boardId: boardId.trim(), at: at && new Date(at).toISOString() })}`;
    const rules = getRules();
    let answer = { progress: 0 };
    try {
      while (!answer.proposed && !signal.aborted) {
        fill(result, h("progress", { value: answer.progress, "aria-label": "Counting the history" }));
        answer = await asAdmin("POST", path, rules).catch((error) => waitIfBusy(error, answer));
      }
    } finally {
      fill(result, answer.proposed && comparison(answer));
      previewed = answer.proposed && rules;
      noteEdit();
    }
  }

  // Without the names in force there is still a preview, of the edited ranking alone or beside its namesake.
  refresh().catch(() => {});
  const fields = h(
    "div.controls",
    {},
    ranking,
    against,
    field("At", "at", { type: "datetime-local", required: false, hint: "Your time. Empty for now." }),
    field("Board", "boardId", { required: false, hint: "Empty for all." }),
  );
  return { offer, refresh, noteEdit, element: h("section", { "aria-label": "Preview" }, form({ label: "Preview", submit }, fields), outdated, result) };
}

async function waitIfBusy(error, unchanged) {
  if (error.status !== 429) throw error;
  await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
  return unchanged;
}

function comparison({ at, proposed, current }) {
  const ranks = (list) => new Map(list?.articles.map(({ id, rank }) => [id, rank]));
  const [before, after] = [ranks(current), ranks(proposed)];
  return [
    h("p.hint", {}, `Counted from the history as of ${moment(at)}. Nothing has been applied.`),
    h(
      "div.comparison",
      {},
      column("Edited", proposed, ({ id, rank }) => current && move(before.get(id), rank)),
      current && column("In force", current, ({ id }) => !after.has(id) && h("b.falls", {}, "leaves")),
    ),
  ];
}

function move(from, to) {
  if (!from) return h("b.rises", {}, "new");
  return from !== to && h(from > to ? "b.rises" : "b.falls", {}, `${from > to ? "up" : "down"} ${Math.abs(from - to)}`);
}

function column(name, { articles }, noteOn) {
  const row = (article) =>
    h(
      "li",
      {},
      h("a", { href: href({ view: "article", id: article.id }), target: "_blank", dir: "auto" }, shownTitle(article.title)),
      h("div.meta", {}, points(article.score), noteOn(article)),
    );
  const list = h("ol", {}, articles.slice(0, ROWS_AT_FIRST).map(row));
  const onclick = ({ target }) => {
    list.append(...articles.slice(ROWS_AT_FIRST).map(row));
    list.children[ROWS_AT_FIRST].querySelector("a").focus();
    target.remove();
  };
  return h(
    "section",
    { "aria-label": name },
    h("h2", {}, name),
    articles.length ? list : h("p.hint", {}, "No article is listed."),
    articles.length > ROWS_AT_FIRST && h("button.more", { onclick }, `All ${articles.length}`),
  );
}
