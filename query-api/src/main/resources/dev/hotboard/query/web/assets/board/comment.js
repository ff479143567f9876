import { asUser, route } from "../page/api.js";
import { fill, h } from "../page/dom.js";
import { actionButton, field, form } from "../page/forms.js";
import { ago } from "../page/format.js";
import { userId } from "../page/session.js";
import { userName } from "./byline.js";

export function createComment({ id, writerId, createdAt, content: first, isTombstoned }, { post, onDeleted }) {
  const path = route`/api/comments/${id}`;
  const text = h("p.prose", { dir: "auto" }, first);
  const slot = h("div");
  const replies = h("ol.replies");
  const actions = h(
    "div.meta",
    {},
    userId() && opener("Reply", "Your reply", () => "", (content) => post(content, id)),
    userId() === writerId && [opener("Edit", "Your comment", () => text.textContent, edit), actionButton("button.plain", "Delete", remove)],
  );
  const body = h("div.said");
  const element = h("li.comment", { tabindex: -1 }, body, replies);

  function opener(label, prompt, initial, send) {
    const button = h("button.plain", { onclick: open }, label);
    function close() {
      fill(slot);
      button.focus();
    }
    function open() {
      const submit = ({ content }) => send(content).then(() => fill(slot));
      const extra = h("button", { type: "button", onclick: close }, "Cancel");
      fill(slot, form({ label: label === "Edit" ? "Save" : "Send reply", submit, extra }, field(prompt, "content", { tag: "textarea", rows: 3, value: initial() })));
      slot.querySelector("textarea").focus();
    }
    return button;
  }

  async function edit(content) {
    text.textContent = (await asUser("PUT", path, { content })).content;
    element.focus();
  }

  async function remove() {
    if (!confirm("Delete this comment for good?")) return;
    await asUser("DELETE", path);
    bury();
    onDeleted();
  }

  function bury() {
    fill(body, h("p.tombstone", {}, "This comment was deleted."));
  }

  if (isTombstoned) bury();
  else fill(body, h("div.meta", {}, h("b", {}, userName(writerId)), ago(createdAt)), text, actions, slot);
  return { element, replies, isTombstone: () => !body.contains(text) };
}
