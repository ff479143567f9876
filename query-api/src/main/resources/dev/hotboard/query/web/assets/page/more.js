import { actionButton } from "./forms.js";

/**
 * Loads the first page of a cursor listing, and resolves to the button that loads the next.
 * `show` takes a page and returns the elements it added; the keyboard moves on to the first.
 */
export async function loadPages(label, load, show) {
  let cursor;
  const button = actionButton("button.more", label, async () => {
    const [first] = await next();
    first?.querySelector("a, button")?.focus();
  });
  async function next() {
    const page = await load(cursor);
    cursor = page.nextCursor;
    button.hidden = !cursor;
    return show(page);
  }
  await next();
  return button;
}
