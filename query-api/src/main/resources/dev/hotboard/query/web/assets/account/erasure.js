import { asUser } from "../page/api.js";
import { discardDraftsOf } from "../page/drafts.js";
import { actionButton } from "../page/forms.js";
import { go } from "../page/router.js";
import { setUserToken, userId } from "../page/session.js";
import { toast } from "../page/states.js";

export const erasureButton = () =>
  actionButton("button.danger", "Delete my account", async () => {
    if (!confirm("Delete your account for good, with all your articles, comments and likes?")) return;
    const user = userId();
    await asUser("DELETE", "/api/users/me");
    discardDraftsOf(user);
    go({});
    setUserToken(null);
    toast("Your account is deleted.");
  });
