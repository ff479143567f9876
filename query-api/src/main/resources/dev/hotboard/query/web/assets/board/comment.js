import { asAdmin, asUser, route } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { openDraft } from "../page/drafts.js";
import { actionButton, field, form } from "../page/forms.js";
import { ago } from "../page/format.js";
import { adminToken, userId } from "../page/session.js";
import { userName } from "./byline.js";

export function createComment({ id, writerId, createdAt, modifiedAt, content: first, isTombstoned }, { post, onDeleted }) {
  const path = route`/api/comments/${id}`;
  const text = h("p.prose", { dir: "auto" }, first);
  const edited = h("span", { hidden: modifiedAt === createdAt }, "edited");
  const forms = h("div");
  const replies = h("ol.replies");
  const isOwn = userId() === writerId;
  const actions = h(
    "div.meta",
    {},
    userId() && opener("Reply", "Your reply", () => "", reply),
    isOwn && opener("Edit", "Your comment", () => text.textContent, edit),
    (isOwn || adminToken()) && actionButton("button.plain", "Delete", remove),
  );
  const body = h("div.said");
  const element = h("li.comment", { tabindex: -1 }, body, replies);

  /** A form that has a draft is open from the start. */
  function opener(label, prompt, initial, send) {
    const draft = openDraft(`${label}.${id}`);
    const slot = forms.appendChild(h("div"));
    const button = h("button.plain", { onclick: () => open().focus() }, label);
    function cancel() {
      draft.discard();
      fill(slot);
      button.focus();
    }
    function open() {
      const submit = ({ content }, sent, retryKey) => send(content, retryKey).then(() => fill(slot));
      const extra = h("button", { type: "button", onclick: cancel }, "Cancel");
      fill(slot, form({ label: label === "Edit" ? "Save" : "Send reply", submit, extra, draft }, field(prompt, "content", { tag: "textarea", rows: 3, value: initial() })));
      return slot.querySelector("textarea");
    }
    if (draft.values()) open();
    return button;
  }

  function reply(content, retryKey) {
    return post(content, id, retryKey).catch((error) => {
      throw error.status === 404 ? new Error("What you reply to has been deleted.") : error;
    });
  }

  async function edit(content) {
    text.textContent = (await asUser("PUT", path, { content })).content;
    edited.hidden = false;
    element.focus();
  }

  async function remove() {
    if (!confirm("Delete this comment for good?")) return;
    await (isOwn ? asUser("DELETE", path) : asAdmin("DELETE", route`/api/admin/comments/${id}`));
    bury();
    onDeleted();
  }

  function bury() {
    fill(body, h("p.tombstone", {}, "This comment was deleted."));
  }

  if (isTombstoned) bury();
  else fill(body, h("div.meta", {}, h("b", {}, userName(writerId)), ago(createdAt), edited), text, actions, forms);
  return { element, replies, isTombstone: () => !body.contains(text) };
}
