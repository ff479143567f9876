import { loginView } from "./account/login.js";
import { showMasthead } from "./account/masthead.js";
import { notificationsView } from "./account/notifications.js";
import { adminView } from "./admin/view.js";
import { articleView } from "./board/article.js";
import { editorView } from "./board/editor.js";
import { listingView } from "./board/listing.js";
import { scheduledView } from "./board/scheduled.js";
import { leaderboardView } from "./leaderboard/view.js";
import { startRouter } from "./page/router.js";

startRouter(
  new Map([
    ["", leaderboardView],
    ["articles", listingView],
    ["article", articleView],
    ["write", editorView],
    ["scheduled", scheduledView],
    ["login", loginView],
    ["signup", loginView],
    ["notifications", notificationsView],
    ["admin", adminView],
  ]),
  showMasthead,
);
