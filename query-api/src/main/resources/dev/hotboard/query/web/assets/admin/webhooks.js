import { getRankings } from "../leaderboard/rankings.js";
import { asAdmin, nullIfMissing, route } from "../page/api.js";
import { fill, h, heading, words } from "../page/dom.js";
import { ago, count } from "../page/format.js";
import { actionButton, choice, field, form } from "../page/forms.js";
import { poll } from "../page/poll.js";
import { href } from "../page/router.js";
import { empty, failure, loading } from "../page/states.js";
import { adminOnly } from "./gate.js";

const PATH = "/api/admin/webhooks";
const PAUSE_MS = 3000;
const FORMATS = new Map([["json", "Signed JSON"], ["slack", "Slack"], ["discord", "Discord"]]);

export const webhooksView = adminOnly(async ({ signal }) => {
  const { rankings } = await getRankings();
  const list = h("section.next", { "aria-label": "Webhooks" }, loading());
  const secret = h("div", { role: "status" });
  let shown;

  // An unchanged answer leaves the list alone, and so the keyboard's focus too.
  async function load() {
    const answer = await asAdmin("GET", PATH).catch((error) => error);
    const text = answer.message ?? JSON.stringify(answer);
    if (text === shown) return;
    shown = text;
    if (answer instanceof Error) fill(list, failure(answer));
    else fill(list, answer.items.length ? h("ul.latest", {}, answer.items.map((webhook) => item(webhook, rankings, load))) : empty("There is no webhook yet."));
  }

  async function submit({ top, boardId, ...rest }, element) {
    const created = await asAdmin("POST", PATH, { ...rest, top: Number(top), boardId: boardId.trim() || undefined });
    fill(secret, rest.format === "json" && h("p.notice", {}, "Copy its secret now, since it is not shown again: ", h("code", {}, created.secret)));
    element.reset();
    await load();
  }

  poll(load, PAUSE_MS, signal);
  return h(
    "div.narrow",
    {},
    h("div.lead", {}, heading("Webhooks"), h("a", { href: href({ view: "admin" }) }, "Admin")),
    h("p.about", {}, "A webhook is called once for each article that enters the top of its list from now on."),
    list,
    secret,
    h("h2.next", {}, "A new webhook"),
    form(
      { label: "Add", submit },
      field("Address to call", "url", { type: "url", autocomplete: "off" }),
      h(
        "div.controls",
        {},
        choice("Ranking", "ranking", [...rankings.values()].map(({ name, title }) => [name, title])),
        field("Places", "top", { type: "number", min: 1 }),
        field("Board", "boardId", { required: false, hint: "Empty for all." }),
        choice("Format", "format", [...FORMATS]),
      ),
    ),
  );
});

function item({ id, url, ranking, top, boardId, format, waiting, lastDelivery, problem }, rankings, reload) {
  async function end() {
    if (!confirm("End this webhook? Its waiting calls are dropped.")) return;
    await asAdmin("DELETE", route`/api/admin/webhooks/${id}`).catch(nullIfMissing);
    await reload();
  }
  const outcome = lastDelivery && h(lastDelivery.error ? "span.falls" : "span", {}, lastDelivery.error ?? "Delivered");
  return h(
    "li",
    {},
    h("b", {}, `Top ${top} of `, words(rankings.get(ranking)?.title ?? ranking), boardId && " on ", boardId && words(boardId)),
    h("div.meta", {}, words(url), h("span", {}, FORMATS.get(format))),
    h("div.meta.delivery", {}, outcome ?? h("span", {}, "Not called yet"), lastDelivery && ago(lastDelivery.at), waiting > 0 && h("span", {}, `${count(waiting, "call")} waiting`), actionButton("button.plain", "End", end)),
    problem && h("p.problem", {}, problem),
  );
}
