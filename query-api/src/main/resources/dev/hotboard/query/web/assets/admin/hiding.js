import { asAdmin, route } from "../page/api.js";
import { actionButton } from "../page/forms.js";
import { toast } from "../page/states.js";
import { remember } from "./recent.js";

export async function setHidden(id, isHidden) {
  await asAdmin(isHidden ? "PUT" : "DELETE", route`/api/admin/articles/${id}/hidden`);
  remember(id, `${isHidden ? "Hid" : "Unhid"} article ${id}`);
  toast(isHidden ? "Hidden from the rankings. The Admin page links to it." : "Back in the rankings.");
}

export function hideButton(id, isHidden, selector = "button") {
  const label = () => (isHidden ? "Unhide" : "Hide");
  return actionButton(selector, label(), async (button) => {
    await setHidden(id, !isHidden);
    isHidden = !isHidden;
    button.textContent = label();
  });
}
