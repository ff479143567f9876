import { loginView } from "./account/login.js";
import { showMasthead } from "./account/masthead.js";
import { notificationsView } from "./account/notifications.js";
import { pushesView } from "./admin/pushes.js";
import { rulesView } from "./admin/rules.js";
import { adminView } from "./admin/view.js";
import { webhooksView } from "./admin/webhooks.js";
import { articleView } from "./board/article.js";
import { editorView } from "./board/editor.js";
import { listingView } from "./board/listing.js";
import { scheduledView } from "./board/scheduled.js";
import { leaderboardView } from "./leaderboard/view.js";
import { startRouter } from "./page/router.js";
import { hasBoard } from "./page/site.js";

const ADMIN = [
  ["admin", adminView],
  ["pushes", pushesView],
  ["rules", rulesView],
  ["webhooks", webhooksView],
];

const BOARD = [
  ["articles", listingView],
  ["write", editorView],
  ["scheduled", scheduledView],
  ["login", loginView],
  ["signup", loginView],
  ["notifications", notificationsView],
];

startRouter(new Map([["", leaderboardView], ["article", articleView], ...ADMIN, ...(hasBoard ? BOARD : [])]), showMasthead);
