import { asAdmin, nullIfMissing, route } from "../page/api.js";
import { actionButton, field, form } from "../page/forms.js";
import { go } from "../page/router.js";
import { toast } from "../page/states.js";

export async function setHidden(id, isHidden) {
  await asAdmin(isHidden ? "PUT" : "DELETE", route`/api/admin/articles/${id}/hidden`);
  toast(isHidden ? "Hidden from the rankings. The Admin page lists it." : "Back in the rankings.");
}

export function hideButton(id, isHidden, selector = "button") {
  const label = () => (isHidden ? "Unhide" : "Hide");
  return actionButton(selector, label(), async (button) => {
    await setHidden(id, !isHidden);
    isHidden = !isHidden;
    button.textContent = label();
  });
}

/** It opens the article instead of hiding it unseen, since the API hides any id, even one that names nothing. */
export function articleFinder() {
  async function submit({ article }) {
    const typed = article.trim();
    const id = (URL.canParse(typed) && new URL(typed).searchParams.get("id")) || typed;
    const score = id.length <= 64 && id && (await asAdmin("GET", route`/api/articles/${id}/score`).catch(nullIfMissing));
    if (!score) throw new Error("No article has that id. Paste its id, or the link to its page here; a title is not enough.");
    go({ view: "article", id });
  }
  return form({ label: "Open", submit }, field("Article id or link", "article"));
}
