import { h } from "./dom.js";
import { toast } from "./states.js";

export function field(label, name, { tag = "input", value = "", hint, ...attributes } = {}) {
  const control = h(tag, { name, dir: "auto", required: true, ...attributes });
  control.value = value;
  return h("label.field", {}, h("span", {}, label), control, hint && h("small", {}, hint));
}

/** A form that hands its values to `submit`. If that fails, it shows why and keeps what was typed. */
export function form({ label, submit, extra }, ...fields) {
  const problem = h("p.problem", { role: "alert" });
  const button = h("button.primary", {}, label);
  const send = oneAtATime(button, async () => {
    problem.textContent = "";
    try {
      await submit(Object.fromEntries(new FormData(element)), element);
    } catch (error) {
      problem.textContent = error.message;
    }
  });
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const element = h("form.form", { onsubmit }, ...fields, problem, h("div.actions", {}, button, extra));
  return element;
}

/** A button whose failure is told in a toast. */
export function actionButton(selector, label, action) {
  const button = h(selector, { type: "button" }, label);
  button.addEventListener("click", oneAtATime(button, () => action(button).catch((error) => toast(error.message))));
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
