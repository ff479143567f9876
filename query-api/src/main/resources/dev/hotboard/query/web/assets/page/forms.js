import { fill, h } from "./dom.js";
import { toast } from "./states.js";

export function field(label, name, { tag = "input", value = "", hint, ...attributes } = {}) {
  const control = h(tag, { name, dir: "auto", required: true, ...attributes });
  control.value = value;
  return h("label.field", {}, h("span", {}, label), control, hint && h("small", {}, hint));
}

/** `options` are pairs of a value and its label. */
export const choice = (label, name, options) => h("label.field", {}, h("span", {}, label), setOptions(h("select", { name }), options));

/** Keeps the chosen value, or takes `wanted`, if it is among the options. */
export function setOptions(select, options, wanted = select.value) {
  return fill(select, options.map(([value, label]) => h("option", { value, selected: value === wanted }, label)));
}

/**
 * A form that hands its values to `submit`. If that fails, it shows why and keeps what was typed. With a `draft` it keeps
 * that beyond its own life too, and `submit` also gets a key for retries.
 */
export function form({ label, submit, extra, draft }, ...fields) {
  const problem = h("p.problem", { role: "alert" });
  const button = h("button.primary", {}, label);
  const values = () => Object.fromEntries(new FormData(element));
  const send = oneAtATime(button, async () => {
    problem.textContent = "";
    // What was typed meanwhile would be cleared with what was sent.
    const lock = (isLocked) => element.querySelectorAll("input, textarea").forEach((control) => (control.readOnly = isLocked));
    lock(true);
    try {
      draft?.save(values());
      await submit(values(), element, draft?.retryKey());
      draft?.discard();
    } catch (error) {
      problem.textContent = error.message;
    }
    lock(false);
  });
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const element = h("form.form", { onsubmit }, ...fields, problem, h("div.actions", {}, button, extra));
  for (const [name, value] of Object.entries(draft?.values() ?? {})) {
    if (element.elements[name]) element.elements[name].value = value;
  }
  if (draft) element.addEventListener("input", () => draft.save(values()));
  return element;
}

/** A button whose failure is told in a toast. A double click is one click, or it would undo a toggle. */
export function actionButton(selector, label, action) {
  const button = h(selector, { type: "button" }, label);
  const act = oneAtATime(button, () => action(button).catch((error) => toast(error.message)));
  button.addEventListener("click", ({ detail }) => detail < 2 && act());
  return button;
}

// Not `disabled`, which would drop the keyboard's focus.
function oneAtATime(button, work) {
  return async () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    await work();
    button.removeAttribute("aria-busy");
  };
}
