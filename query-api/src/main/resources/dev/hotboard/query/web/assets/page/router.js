import { fill, h, heading } from "./dom.js";
import { keepScroll, restoreScroll } from "./scroll.js";
import { onSessionChange } from "./session.js";
import { empty, failure, loading } from "./states.js";

const main = document.getElementById("main");
let views;
let onArrival;
let current;

export const currentParams = () => Object.fromEntries(new URLSearchParams(location.search));

export function query(params) {
  const given = Object.entries(params).filter(([, value]) => value);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export const href = (params) => `/${query(params)}`;

/** `carried` reaches the next view once, to spare it a read that may not yet show a write. */
export function go(params, { replace = false, carried } = {}) {
  const isSame = href(params) === href(currentParams());
  keepScroll();
  history[replace || isSame ? "replaceState" : "pushState"](null, "", href(params));
  arrive(carried);
}

/**
 * A view takes {params, signal, carried, follow} and returns its nodes, or a promise of them. The signal ends when
 * the view is left. A view that calls follow(listener) stays in place when only its own parameters change.
 */
export function startRouter(viewsByName, arrivalListener) {
  views = viewsByName;
  onArrival = arrivalListener;
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => location.search !== current.search && arrive(undefined, true));
  onSessionChange(() => render());
  render();
}

function followLink(click) {
  const link = click.target.closest("a[href]");
  if (!link || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  if (link.origin !== location.origin || link.pathname !== "/" || link.hash || link.target) return;
  click.preventDefault();
  go(Object.fromEntries(new URLSearchParams(link.search)));
}

function arrive(carried, isReturn) {
  const params = currentParams();
  if (current.follower && current.name === (params.view ?? "")) {
    current.search = location.search;
    current.follower(params);
    if (isReturn) restoreScroll();
  } else {
    render(carried);
  }
}

async function render(carried) {
  const isFirst = !current;
  const params = currentParams();
  current?.leaving.abort();
  const visit = { name: params.view ?? "", search: location.search, leaving: new AbortController() };
  current = visit;
  onArrival(visit.name);
  fill(main, loading());
  const view = views.get(visit.name) ?? unknownView;
  let content;
  try {
    const follow = (listener) => (visit.follower = listener);
    content = await view({ params, signal: visit.leaving.signal, carried, follow });
  } catch (error) {
    content = h("div.narrow", {}, heading("That did not load"), failure(error, () => render()));
  }
  if (visit !== current) return;
  fill(main, content);
  const title = main.querySelector("h1");
  document.title = `${title.textContent} · Hotboard`;
  if (!isFirst) title.focus({ preventScroll: true });
  restoreScroll();
}

const unknownView = () =>
  h("div.narrow", {}, heading("No such page"), empty("The address may be mistyped.", h("a", { href: "/" }, "See the rankings")));
