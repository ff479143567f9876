import { loginFirst } from "../account/login.js";
import { asAdmin, asUser } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { openDraft } from "../page/drafts.js";
import { field, form } from "../page/forms.js";
import { go, href } from "../page/router.js";
import { adminToken, userId } from "../page/session.js";
import { changeArticle, findArticle, isScheduled, mayChange } from "./articles.js";
import { suggestBoards } from "./boards.js";

export async function editorView({ params: { id, board = "", announce } }) {
  if (announce && !adminToken()) throw new Error("An announcement needs the admin’s token.");
  if (!userId() && !((id || announce) && adminToken())) return loginFirst(id ? "Edit the article" : "Write an article");
  const article = id ? await findArticle(id) : null;
  if (id && !(article && mayChange(article))) throw new Error("There is no such article of yours.");
  const draft = openDraft(`article.${id ?? "new"}`, { isAdmins: article ? !article.writer : Boolean(announce) });
  if (!draft.values()?.title && !draft.values()?.content) draft.discard();
  const cancel = h("a.button", { href: href(id ? { view: "article", id } : { view: "articles", board }), onclick: draft.discard }, "Cancel");
  const opening = article && isScheduled(article) ? localTime(article.createdAt) : "";
  const start = { boardId: board, openAt: opening, ...article };

  async function submit({ openAt, boardId, ...text }, element, retryKey) {
    const body = { ...text, boardId: boardId?.trim(), openAt: openAt && openAt !== opening ? new Date(openAt).toISOString() : undefined };
    const saved = await save(article, announce, body, retryKey);
    go({ view: "article", id: saved.id }, { replace: true, carried: saved });
  }

  const editor = form(
    { label: article ? "Save" : "Publish", submit, draft, extra: cancel },
    field("Title", "title", { value: start.title }),
    !article && field("Board", "boardId", { value: start.boardId, list: "boards", autocomplete: "off", hint: "Pick one, or name a new one." }),
    field("Text", "content", { tag: "textarea", rows: 12, value: start.content }),
    (!article || opening !== "") &&
      field("Opens at", "openAt", { type: "datetime-local", required: Boolean(article), value: start.openAt, hint: article ? "In your own time zone." : "In your own time zone. Leave it empty to open at once." }),
  );
  if (!article) editor.append(suggestBoards(editor.elements.boardId));
  return h("div.narrow", {}, heading(article ? "Edit the article" : announce ? "Write an announcement" : "Write an article"), editor);
}

function save(article, isAnnouncement, body, retryKey) {
  if (article) return changeArticle("PUT", article, body);
  return isAnnouncement ? asAdmin("POST", "/api/admin/announcements", body, retryKey) : asUser("POST", "/api/articles", body, retryKey);
}

function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
