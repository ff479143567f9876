/** Runs `work` now and after each pause until the signal ends, but not while the tab is hidden. */
export async function poll(work, pauseMs, signal) {
  while (!signal.aborted) {
    if (!document.hidden) await work();
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
