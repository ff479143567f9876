// Dates are the site's, as YYYY-MM-DD. They are reckoned in UTC, so that they do not shift with the reader's zone.
const iso = (date) => date.toISOString().slice(0, 10);
const spell = (date, options) => new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });

/** The first day of the period that holds the date, or of the one so many later. */
export function periodOf(date, unit, later = 0) {
  const day = new Date(date);
  if (unit === "day") day.setUTCDate(day.getUTCDate() + later);
  if (unit === "week") day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + 7 * later);
  if (unit === "month") day.setUTCMonth(day.getUTCMonth() + later, 1);
  if (unit === "year") day.setUTCFullYear(day.getUTCFullYear() + later, 0, 1);
  return iso(day);
}

export function nameOfPeriod(date, unit) {
  if (unit === "week") return `The week from ${spell(periodOf(date, unit), { dateStyle: "full" })}`;
  return spell(date, { day: { dateStyle: "full" }, month: { month: "long", year: "numeric" }, year: { year: "numeric" } }[unit]);
}

/** Why a period can have no list, if it cannot. */
export function lackOf(date, { unit, keptFrom }, today) {
  if (periodOf(date, unit) > today) return `This ${unit} has not begun.`;
  return date < keptFrom ? `The list of this ${unit} is no longer kept.` : null;
}
