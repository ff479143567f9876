import { h, setText } from "../page/dom.js";
import { periodOf } from "./periods.js";

/** `onPick` gets a date, or "" for the present period, which then follows midnight. */
export function createDatePicker(onPick) {
  let unit, today;
  const pick = (date) => onPick(date && periodOf(date, unit) !== periodOf(today, unit) ? date : "");
  // Typing a year passes through 0002, 0020 and 0202.
  const input = h("input", { type: "date", min: "1970-01-01", max: "9998-12-31", "aria-label": "Date", onchange: () => input.validity.valid && pick(input.value) });
  const present = h("button", { onclick: () => pick("") });
  const stepper = (label, sign, direction) =>
    h("button", { "aria-label": label, onclick: () => input.value && pick(periodOf(input.value, unit, direction)) }, sign);
  const element = h("div.dates", { role: "group", "aria-label": "Date" }, stepper("Earlier", "‹", -1), input, stepper("Later", "›", 1), present);
  let shown;

  return {
    element,
    /** A ranking without a period has no date. The field is left alone while the date is the same, since somebody may be typing. */
    show(date, period, sitesDate) {
      element.hidden = !period;
      [unit, today] = [period?.unit, sitesDate];
      setText(present, unit === "day" ? "Today" : `This ${unit}`);
      if (date !== shown && input.value !== date) input.value = date;
      shown = date;
    },
  };
}
