import { get, route } from "../page/api.js";
import { query } from "../page/router.js";

const LONGEST_WAIT_MS = 10_000;
// A heartbeat comes every 10 seconds, as long as the server can read the list.
const SILENCE_MS = 25_000;
// A stream is silent while scores only fade, so the list is read anew at every third heartbeat.
const HEARTBEATS_PER_READ = 3;

/** The same for lists whose scores have only faded. */
export const countsOf = (list) => JSON.stringify(list?.articles.map(({ score, ...rest }) => rest));

export const pathOf = ({ ranking, date, board, tag, writer }, suffix = "", more = {}) =>
  route`/api/rankings/${ranking}` + suffix + query({ date, boardId: board, tag, writerId: writer, ...more });

/**
 * Follows one list until the signal ends. A browser has six connections to a site, so a hidden tab gives its own up.
 * The listener has list(list), connection("live" or "reconnecting") and failed(error).
 */
export function followList(choice, listener, signal) {
  let source;
  let timer;
  let streamed;
  let failures = 0;
  let heartbeats = 0;

  function disconnect() {
    source?.close();
    source = null;
    clearTimeout(timer);
  }

  function connect() {
    disconnect();
    if (document.hidden) return;
    source = new EventSource(pathOf(choice, "/stream", { heartbeat: "true" }));
    expectMore();
    source.addEventListener("heartbeat", beat);
    source.addEventListener("ranking", ({ data }) => {
      expectMore();
      failures = heartbeats = 0;
      streamed = JSON.parse(data);
      listener.connection("live");
      listener.list(streamed);
    });
    source.addEventListener("error", recover);
  }

  async function beat() {
    expectMore();
    if (++heartbeats % HEARTBEATS_PER_READ) return;
    const beating = source;
    const list = await get(pathOf(choice)).catch(() => null);
    // The answer may be a CDN's older copy, or have been overtaken by the stream.
    if (list && beating === source && countsOf(list) === countsOf(streamed)) listener.list(list);
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(recover, SILENCE_MS);
  }

  // An EventSource never tells why it failed. The plain route does, and keeps the list fresh while streams are refused.
  async function recover() {
    const failed = source;
    failed.close();
    clearTimeout(timer);
    listener.connection("reconnecting");
    const outcome = await get(pathOf(choice)).then((list) => ({ list }), (error) => ({ error }));
    if (source !== failed) return;
    if (outcome.list) listener.list(outcome.list);
    else listener.failed(outcome.error);
    if ([400, 404].includes(outcome.error?.status)) listener.connection("refused");
    else timer = setTimeout(connect, Math.min(LONGEST_WAIT_MS, 500 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  document.addEventListener("visibilitychange", connect, { signal });
  signal.addEventListener("abort", disconnect);
  connect();
}
