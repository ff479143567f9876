import { number } from "../page/format.js";
import { hasBoard } from "../page/site.js";

/** Prometheus's text as a map from each name to the sum of its series. */
export function parseMetrics(text) {
  const sums = new Map();
  for (const [, name, value] of text.matchAll(/^(hotboard_\w+)(?:\{.*\})? (\S+)$/gm)) {
    sums.set(name, (sums.get(name) ?? 0) + Number(value));
  }
  return sums;
}

const duration = (seconds) => (seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${number(seconds)} s`);

/** `read` gets the metric's value, the growth of any metric since the last reading, and the seconds since then. */
export const MEASURES = [
  {
    title: "Event rate",
    about: "Events ranked each second",
    role: "ranker",
    metric: "hotboard_ranker_events_total",
    read: ({ growth, seconds }) => growth("hotboard_ranker_events_total") / seconds,
    format: (rate) => `${number(rate)}/s`,
  },
  {
    title: "Freshness",
    about: "Mean time from event to list",
    role: "ranker",
    metric: "hotboard_freshness_seconds_count",
    read: ({ growth }) => growth("hotboard_freshness_seconds_sum") / growth("hotboard_freshness_seconds_count"),
    format: duration,
  },
  { title: "Outbox age", about: "Oldest event not yet in Kafka", role: "relay", metric: "hotboard_outbox_oldest_age_seconds", format: duration },
  { title: "Lag", about: "Events waiting for the ranker", role: "ranker", metric: "hotboard_ranker_lag", format: number },
  { title: "Dead letters", about: "Set aside since the start", role: "ranker", metric: "hotboard_dead_letters_total", format: number },
].filter(({ role }) => hasBoard || role !== "relay");
