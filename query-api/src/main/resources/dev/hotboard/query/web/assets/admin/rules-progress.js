import { asAdmin } from "../page/api.js";
import { h, setText } from "../page/dom.js";
import { poll } from "../page/poll.js";

const PAUSE_MS = 500;

/** Says which version of the rules is served, and follows a change until its lists are. */
export function rulesProgress(initial, onServed, signal) {
  const bar = h("progress", { "aria-label": "Counting the history" });
  const text = h("span");
  let applied = 0;
  let isWaiting;

  function show({ version, servedVersion, progress }) {
    isWaiting = version !== servedVersion;
    bar.hidden = !isWaiting;
    bar.value = progress;
    const replaced = applied && version > applied ? "A later change has replaced yours. " : "";
    setText(text, replaced + (isWaiting ? `Counting the history for version ${version}. The old lists are served meanwhile.` : `Version ${version} is served.`));
  }

  async function look() {
    if (!isWaiting) return;
    try {
      const status = await asAdmin("GET", "/api/admin/rules");
      if (status.version < applied) return;
      if (status.version === status.servedVersion) await onServed();
      show(status);
    } catch (error) {
      setText(text, `${error.message} Asking again.`);
    }
  }

  function follow(version) {
    applied = version;
    show({ version, progress: 0 });
  }

  show(initial);
  poll(look, PAUSE_MS, signal);
  return { follow, element: h("p.recount", { role: "status" }, bar, text) };
}
