import { serverNow } from "./api.js";
import { h, setText } from "./dom.js";

const AGE_REFRESH_MS = 15_000;
const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]];
const relative = new Intl.RelativeTimeFormat("en");

export const number = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;

const precise = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

/** A site's own formula may give scores far below 1. */
export const points = (score) => (Math.abs(score) < 10 ? precise(score) : number(score));

export const count = (amount, noun) => `${number(amount)} ${noun}${Math.abs(amount) === 1 ? "" : "s"}`;

export const moment = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const ago = (time) => h("time.age", { datetime: time, title: moment(time) }, ageOf(time));

setInterval(() => document.querySelectorAll("time.age").forEach((age) => setText(age, ageOf(age.dateTime))), AGE_REFRESH_MS);

function ageOf(time) {
  const distance = Date.parse(time) - serverNow();
  const [unit, length] = UNITS.find(([, size]) => Math.abs(distance) >= size) ?? [];
  return unit ? relative.format(Math.trunc(distance / length), unit) : distance > 2000 ? "in a moment" : "just now";
}

/** Somebody's address as a URL; null unless it is http or https. */
export function webUrl(address) {
  const url = URL.canParse(address) ? new URL(address) : null;
  return ["http:", "https:"].includes(url?.protocol) ? url : null;
}

/** A link to somebody's web address, named by its host; else null. */
export function outsideLink(address) {
  const url = webUrl(address);
  return url && h("a", { href: url.href, target: "_blank", rel: "noopener noreferrer nofollow ugc" }, `${url.host} ↗`);
}

const HAS_SHAPE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Mn}\p{Me}\u2800\uFFFC]/u;

/** Another site may send a title in which nothing shows, and its link must still be there to follow. */
export const shownTitle = (title) => (HAS_SHAPE.test(title) ? title : "(no title)");
