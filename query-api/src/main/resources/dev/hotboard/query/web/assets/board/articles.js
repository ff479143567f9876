import { asAdmin, asUser, nullIfMissing, route, serverNow } from "../page/api.js";
import { adminToken, userId } from "../page/session.js";

const CLOCK_SLACK_MS = 1500;

// Listings are copies that follow a moment later.
const deleted = new Set();

export const noteDeleted = (id) => deleted.add(id);

export const isNotDeleted = ({ id }) => !deleted.has(id);

export const isScheduled = (article) => Date.parse(article.createdAt) > serverNow() + CLOCK_SLACK_MS;

export const mayChange = ({ writer }) => (writer ? writer.id === userId() : Boolean(adminToken()));

/** Null if the board has no such article, as with those that a site only sends events about. */
export async function findArticle(id) {
  if (!/^\d+$/.test(id)) return null;
  const article = await asUser("GET", `/api/articles/${id}`).catch(nullIfMissing);
  if (article || !adminToken()) return article;
  // A 403 means somebody's article that has not opened.
  return asAdmin("GET", `/api/admin/announcements/${id}`).catch((error) => (error.status === 403 ? null : nullIfMissing(error)));
}

export const changeArticle = (method, { id, writer }, body) =>
  writer ? asUser(method, route`/api/articles/${id}`, body) : asAdmin(method, route`/api/admin/announcements/${id}`, body);
