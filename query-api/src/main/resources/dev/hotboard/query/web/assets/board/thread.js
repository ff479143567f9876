import { loginHref } from "../account/login.js";
import { asUser, get, route } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { openDraft } from "../page/drafts.js";
import { field, form } from "../page/forms.js";
import { count } from "../page/format.js";
import { loadPages } from "../page/more.js";
import { poll } from "../page/poll.js";
import { query } from "../page/router.js";
import { userId } from "../page/session.js";
import { failure, loading } from "../page/states.js";
import { createComment } from "./comment.js";

const DEEPEST_INDENT = 4;
const REFRESH_MS = 5000;

/** An article's comments as a tree. */
export function thread(articleId, signal) {
  const title = h("h2", { tabindex: -1 }, "Comments");
  const root = { replies: h("ol.replies.top"), depth: 0 };
  const end = h("div");
  const nodes = new Map();
  const undecided = [];
  let unfinishedPath = "";

  const recount = () => get(route`/api/articles/${articleId}/comments/count`).then((total) => (title.textContent = total ? count(total, "comment") : "Comments"), () => {});

  function add(comment) {
    if (nodes.has(comment.id)) return nodes.get(comment.id).element;
    const parent = nodes.get(comment.parentId) ?? root;
    const node = { ...createComment(comment, { post, onDeleted: () => deleted(node) }), comment, parent, depth: parent.depth + 1 };
    nodes.set(comment.id, node);
    node.replies.classList.toggle("flat", node.depth > DEEPEST_INDENT);
    node.element.dataset.path = comment.path;
    // A comment written here may belong after those of a page that is loaded later.
    let next = null;
    for (let other = parent.replies.lastChild; other?.dataset.path > comment.path; other = other.previousSibling) next = other;
    return parent.replies.insertBefore(node.element, next);
  }

  async function post(content, parentId, retryKey) {
    add(await asUser("POST", "/api/comments", { articleId, parentId, content }, retryKey)).focus();
    recount();
  }

  // Whether the last comment that is loaded has replies shows only on the next page.
  function deleted(node) {
    recount();
    prune(node);
    if (!node.element.isConnected || node.replies.firstChild) return;
    undecided.push(node);
    end.querySelector(".more")?.click();
  }

  // As on the server, a tombstone stays only while it has replies.
  function prune(node) {
    while (node !== root && node.isTombstone() && !node.replies.firstChild && !unfinishedPath.startsWith(node.comment.path)) {
      node.element.remove();
      node = node.parent;
    }
    (node.element ?? title).focus();
  }

  function load() {
    fill(end, loading());
    const show = ({ items, nextCursor }) => {
      unfinishedPath = nextCursor ? items.at(-1).path : "";
      const added = items.map(add);
      undecided.splice(0).forEach(prune);
      return added;
    };
    loadPages("More comments", (cursor) => get(`/api/comments/cursor${query({ articleId, cursor, size: 50 })}`), show).then(
      (more) => fill(end, h("p.hint.none", {}, "No comments yet."), more),
      (error) => fill(end, failure(error, load)),
    );
  }

  async function submit({ content }, element, retryKey) {
    await post(content, undefined, retryKey);
    element.reset();
  }

  load();
  poll(recount, REFRESH_MS, signal);
  const composer = userId()
    ? form({ label: "Comment", submit, draft: openDraft(`comment.${articleId}`) }, field("Your comment", "content", { tag: "textarea", rows: 3 }))
    : h("p", {}, h("a", { href: loginHref() }, "Log in"), " to comment.");
  return h("section.thread", {}, title, composer, root.replies, end);
}
