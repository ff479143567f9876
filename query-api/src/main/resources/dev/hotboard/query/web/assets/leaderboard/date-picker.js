import { h } from "../page/dom.js";

export function createDatePicker(onPick) {
  let step = 1;
  // Typing a year passes through 0002, 0020 and 0202.
  const input = h("input", { type: "date", min: "1970-01-01", max: "9999-12-31", "aria-label": "Date", onchange: () => input.validity.valid && onPick(input.value) });
  const today = h("button", { onclick: () => onPick("") }, "Today");
  const stepper = (label, sign, direction) =>
    h("button", { "aria-label": label, onclick: () => input.value && onPick(shift(input.value, direction * step)) }, sign);
  const element = h("div.dates", { role: "group", "aria-label": "Date" }, stepper("Earlier", "‹", -1), input, stepper("Later", "›", 1), today);

  return {
    element,
    /** `days` is the length of the ranking's period; a ranking without one has no date. */
    show(date, days) {
      element.hidden = !days;
      step = days;
      if (date && input.value !== date) input.value = date;
    },
  };
}

function shift(date, days) {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
