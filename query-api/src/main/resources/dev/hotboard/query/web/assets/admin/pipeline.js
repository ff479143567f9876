import { asAdmin, get } from "../page/api.js";
import { fill, h, setText } from "../page/dom.js";
import { poll } from "../page/poll.js";
import { createChart } from "./chart.js";
import { MEASURES, parseMetrics } from "./measures.js";

const REFRESH_MS = 1000;

export function pipeline(signal) {
  const charts = MEASURES.map(createChart);
  const status = h("span.status", { role: "status" });
  const parts = h("ul.parts");
  let last;

  function chart(metrics) {
    const time = performance.now();
    const seconds = (time - last?.time) / 1000;
    // A counter that fell belongs to a process that has restarted.
    const growth = (name) => (metrics.get(name) >= last?.metrics.get(name) ? metrics.get(name) - last.metrics.get(name) : NaN);
    MEASURES.forEach(({ metric, read }, index) => {
      if (!metrics.has(metric)) charts[index].showAbsent();
      else charts[index].add(read ? read({ growth, seconds }) : metrics.get(metric));
    });
    last = { time, metrics };
  }

  async function refresh() {
    try {
      const [metrics, health] = await Promise.all([asAdmin("GET", "/metrics"), get("/health/ready").catch(notReady)]);
      chart(parseMetrics(metrics));
      fill(parts, Object.entries(health.parts ?? {}).filter(isWorthShowing).sort(causesFirst).map(part));
      status.dataset.state = health.status === "UP" ? "live" : "reconnecting";
      setText(status, { UP: "Ready", DEGRADED: "Degraded" }[health.status] ?? "Not ready");
    } catch (error) {
      charts.forEach((each) => each.add(NaN));
      fill(parts);
      status.dataset.state = "reconnecting";
      setText(status, `${error.message} Reconnecting`);
    }
  }

  poll(refresh, REFRESH_MS, signal);
  return h(
    "section",
    {},
    h("div.caption", {}, h("h2", {}, "Pipeline, as this instance sees it"), status),
    h("div.charts", {}, charts.map(({ element }) => element)),
    parts,
  );
}

function notReady(error) {
  if (!error.parts) throw error;
  return { status: "DOWN", parts: error.parts };
}

// Background jobs are many, and of interest only when they fail.
const isWorthShowing = ([name, { status }]) => status !== "UP" || !name.startsWith("job.");

// A server that is down is the cause of much else.
const SERVERS = ["mysql", "redis", "kafka"];
const depth = ([name]) => (SERVERS.includes(name) ? 0 : name.startsWith("job.") ? 2 : 1);
const causesFirst = (one, other) => depth(one) - depth(other);

const part = ([name, { status, detail }]) =>
  h("li", { "data-status": status }, h("b", {}, name), ` ${status.toLowerCase()}`, status !== "UP" && `: ${detail}`);
