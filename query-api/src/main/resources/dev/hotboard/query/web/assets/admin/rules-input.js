import { asAdmin } from "../page/api.js";
import { fill, h, setText } from "../page/dom.js";

const TYPING_PAUSE_MS = 400;
const PLACEHOLDER = "rankings:\n  hot:\n    score: likes / pow(age + 2, 1.8)\n    articles: P7D";

/**
 * A text box that has the server check the rules as they are typed, and marks the line of the first mistake. It starts
 * with `typed`, if that is left from earlier. `onChange` gets each new text, and `onValid` the rankings of a valid one.
 */
export function rulesInput(inForce, typed, onChange, onValid) {
  const box = h("textarea", { name: "rules", "aria-label": "The rules, as YAML", "aria-describedby": "verdict", placeholder: PLACEHOLDER, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  const numbers = h("ol", { "aria-hidden": "true" });
  const verdict = h("p.verdict", { id: "verdict", role: "status" });
  const rules = () => (box.value.trim() ? box.value : "{}");
  let mistake = null;
  let timer;

  function numberLines() {
    const lines = box.value.split("\n");
    // A bracket that is never closed is found only after the last line.
    const wrong = Math.min(mistake?.line ?? 0, lines.length);
    fill(numbers, lines.map((_, index) => h(index + 1 === wrong ? "li.wrong" : "li", {}, index + 1)));
    numbers.scrollTop = box.scrollTop;
  }

  /** Resolves to whether the text is valid. */
  async function check() {
    clearTimeout(timer);
    const checked = rules();
    const answer = await asAdmin("POST", "/api/admin/rules/check", checked).catch((error) => error);
    if (checked !== rules()) return false;
    mistake = answer instanceof Error ? answer : null;
    box.setAttribute("aria-invalid", Boolean(mistake));
    setText(verdict, mistake ? `${mistake.line ? `Line ${mistake.line}. ` : ""}${mistake.message}` : "No mistakes.");
    numberLines();
    if (!mistake) onValid(answer.rankings);
    return !mistake;
  }

  function showMistake() {
    const lines = box.value.split("\n").slice(0, mistake?.line ?? 0);
    const end = lines.join("\n").length;
    if (lines.length) box.setSelectionRange(end - lines.at(-1).length, end);
    box.focus();
  }

  function replace(text) {
    box.value = text;
    kept = box.value;
    changed();
  }

  function changed() {
    onChange(box.value);
    numberLines();
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_PAUSE_MS);
  }

  box.value = inForce;
  // Read back, since the box changes line ends.
  let kept = box.value;
  box.value = typed ?? inForce;
  box.addEventListener("input", changed);
  box.addEventListener("scroll", () => (numbers.scrollTop = box.scrollTop));
  numberLines();
  check();
  const element = h("div.source", {}, numbers, box, verdict);
  return { element, check, showMistake, replace, rules, text: () => box.value, isEdited: () => box.value !== kept, markKept: (text) => (kept = text) };
}
