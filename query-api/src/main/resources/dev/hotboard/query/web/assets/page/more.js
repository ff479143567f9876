import { actionButton } from "./forms.js";
import { keepInHistory } from "./scroll.js";

/**
 * Loads the first page of a cursor listing, or after Back as many as there were, and resolves to the button that loads
 * the next. `show` takes a page and returns the elements it added; the keyboard moves on to the first.
 */
export async function loadPages(label, load, show) {
  let cursor;
  let pages = 0;
  const button = actionButton("button.more", label, async () => {
    const [first] = await next();
    if (button.isConnected) keepInHistory({ [label]: pages });
    first?.querySelector("a, button")?.focus();
  });
  async function next() {
    const page = await load(cursor);
    pages++;
    cursor = page.nextCursor;
    button.hidden = !cursor;
    return show(page);
  }
  const wanted = history.state?.[label] ?? 1;
  do await next();
  while (cursor && pages < wanted);
  return button;
}
