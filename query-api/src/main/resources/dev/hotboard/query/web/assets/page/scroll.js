const PATIENCE_MS = 3000;

// The browser would restore it before the content has loaded.
history.scrollRestoration = "manual";

/** Adds to what the present entry of the history holds. */
export const keepInHistory = (more) => history.replaceState({ ...history.state, ...more }, "");

export const keepScroll = () => keepInHistory({ scrollY });

/** Goes where the reader was on this entry of the history, as soon as the page is long enough. */
export function restoreScroll() {
  const wanted = history.state?.scrollY ?? 0;
  const address = location.href;
  const growth = new ResizeObserver(() => {
    if (location.href === address) scrollTo(0, wanted);
    if (location.href !== address || Math.abs(scrollY - wanted) < 1) growth.disconnect();
  });
  growth.observe(document.body);
  setTimeout(() => growth.disconnect(), PATIENCE_MS);
}

addEventListener("pagehide", keepScroll);
