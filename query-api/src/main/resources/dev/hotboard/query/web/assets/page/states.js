import { h } from "./dom.js";

const TOAST_MS = 5000;
let toastTimer;

export const loading = () => h("div.loading", { role: "status" }, h("span.unseen", {}, "Loading"), h("i"), h("i"), h("i"));

export const empty = (text, action) => h("div.state", {}, h("p", {}, text), action);

export const failure = (error, retry) =>
  h("div.state.failed", { role: "alert" }, h("p", {}, error.message), retry && h("button", { onclick: retry }, "Try again"));

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}
