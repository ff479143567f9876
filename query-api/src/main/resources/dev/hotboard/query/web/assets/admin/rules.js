import { asAdmin, get } from "../page/api.js";
import { h, heading } from "../page/dom.js";
import { openDraft } from "../page/drafts.js";
import { actionButton, choice } from "../page/forms.js";
import { href } from "../page/router.js";
import { adminOnly } from "./gate.js";
import { rulesInput } from "./rules-input.js";
import { rulesPreview } from "./rules-preview.js";
import { rulesProgress } from "./rules-progress.js";

const EXAMPLES = [
  ["community", "Rising and most discussed"],
  ["discourse", "Discourse"],
  ["hacker-news", "Hacker News"],
  ["lemmy", "Lemmy"],
  ["reddit", "Reddit"],
  ["wilson", "Wilson’s best"],
];

export const rulesView = adminOnly(async ({ signal }) => {
  const status = await asAdmin("GET", "/api/admin/rules");
  const draft = openDraft("rules", { isAdmins: true });
  let inForce = status.text;
  // The rules that the text was begun from, so that applying it does not undo another admin's change unseen.
  let base = draft.values()?.base ?? inForce;

  const preview = rulesPreview(() => input.rules(), signal);
  const progress = rulesProgress(status, preview.refresh, signal);
  const keep = (text) => (text === inForce ? draft.discard() : draft.save({ text, base }));
  const input = rulesInput(inForce, draft.values()?.text, edited, preview.offer);
  const start = choice("Start from", "example", [["", "The rules in force"], ...EXAMPLES]);

  function edited(text) {
    keep(text);
    preview.noteEdit();
  }

  async function load() {
    const name = start.querySelector("select").value;
    const [latest, example] = await Promise.all([asAdmin("GET", "/api/admin/rules"), name && get(`/assets/examples/${name}.yaml`)]);
    if (input.isEdited() && !confirm("Replace what you have typed?")) return;
    base = inForce = latest.text;
    input.replace(example || inForce);
  }

  async function apply() {
    if (!(await input.check())) return input.showMistake();
    const [text, rules] = [input.text(), input.rules()];
    const latest = (await asAdmin("GET", "/api/admin/rules")).text;
    if (![base, rules].includes(latest) && !confirm("The rules in force have changed since you began. Replace them?")) return;
    const { version } = await asAdmin("PUT", "/api/admin/rules", rules);
    base = inForce = rules;
    input.markKept(text);
    keep(input.text() === text ? inForce : input.text());
    progress.follow(version);
  }

  return [
    h("div.lead", {}, heading("Rules"), h("a", { href: href({ view: "admin" }) }, "Admin")),
    h(
      "div.workbench",
      {},
      h(
        "section.form",
        { "aria-label": "Editor" },
        h("div.controls", {}, start, actionButton("button", "Load", load)),
        input.element,
        h("div.actions", {}, actionButton("button.primary", "Apply", apply), progress.element),
      ),
      preview.element,
    ),
  ];
});
