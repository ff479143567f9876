import { loginFirst } from "../account/login.js";
import { remember } from "../admin/recent.js";
import { asAdmin, asUser } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { field, form } from "../page/forms.js";
import { go, href } from "../page/router.js";
import { userId } from "../page/session.js";
import { changeArticle, findArticle, isScheduled, mayChange } from "./articles.js";
import { boardSuggestions } from "./boards.js";

// What was typed outlives a look at another view, or a login that ends half way.
const drafts = new Map();

export async function editorView({ params: { id, board = "", announce } }) {
  if (!id && !announce && !userId()) return loginFirst("Write an article");
  const article = id ? await findArticle(id) : null;
  if (id && !(article && mayChange(article))) throw new Error("There is no such article of yours.");
  const draftKey = id ?? (announce ? "announcement" : "article");
  const opening = article && isScheduled(article) ? localTime(article.createdAt) : "";
  const start = drafts.get(draftKey) ?? { boardId: board, openAt: opening, ...article };

  async function submit({ openAt, ...text }) {
    const body = { ...text, openAt: openAt && openAt !== opening ? new Date(openAt).toISOString() : undefined };
    const saved = await save(article, announce, body);
    drafts.delete(draftKey);
    if (!saved.writer) remember(saved.id, `Announced: ${saved.title}`);
    go({ view: "article", id: saved.id }, { replace: true, carried: saved });
  }

  const editor = form(
    { label: article ? "Save" : "Publish", submit, extra: article && h("a.button", { href: href({ view: "article", id }) }, "Cancel") },
    field("Title", "title", { value: start.title }),
    !article && field("Board", "boardId", { value: start.boardId, list: "boards", autocomplete: "off", hint: "Pick one, or name a new one." }),
    boardSuggestions(),
    field("Text", "content", { tag: "textarea", rows: 12, value: start.content }),
    (!article || opening !== "") &&
      field("Opens at", "openAt", { type: "datetime-local", required: Boolean(article), value: start.openAt, hint: article ? "In your own time zone." : "In your own time zone. Leave it empty to open at once." }),
  );
  editor.addEventListener("input", () => drafts.set(draftKey, Object.fromEntries(new FormData(editor))));
  return h("div.narrow", {}, heading(article ? "Edit the article" : announce ? "Write an announcement" : "Write an article"), editor);
}

function save(article, isAnnouncement, body) {
  if (article) return changeArticle("PUT", article, body);
  return isAnnouncement ? asAdmin("POST", "/api/admin/announcements", body) : asUser("POST", "/api/articles", body);
}

function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
