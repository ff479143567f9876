// <hotboard-list>: one of Hotboard's lists, live, for a page on another site.
(() => {
  if (customElements.get("hotboard-list")) return;

  const site = new URL(".", document.currentScript.src);
  const PARAMETERS = { board: "boardId", tag: "tag", writer: "writerId", limit: "limit" };
  const SILENCE_MS = 25_000;
  const LONGEST_WAIT_MS = 30_000;
  const HEARTBEATS_PER_READ = 3;
  const number = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 3, maximumFractionDigits: 0, roundingPriority: "morePrecision" });

  // A constructed sheet needs no allowance in the page's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host { display: block; color: var(--hotboard-text, inherit); background: var(--hotboard-background, none); font: var(--hotboard-font, inherit); }
    :host([hidden]) { display: none; }
    ol { margin: 0; padding: 0; list-style: none; }
    li { display: flex; gap: 0.6em; padding: var(--hotboard-spacing, 0.4em) 0; border-bottom: 1px solid var(--hotboard-line, #8884); }
    a { flex: 1; min-width: 0; overflow-wrap: anywhere; color: var(--hotboard-link, LinkText); }
    .rank, .score, footer { color: var(--hotboard-muted, inherit); font-variant-numeric: tabular-nums; }
    .rank { min-width: 2ch; text-align: end; }
    footer { display: flex; gap: 1em; align-items: center; justify-content: space-between; margin-top: 0.4em; font-size: 0.85em; }
    button { min-height: 24px; font: inherit; }
  `);

  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** The article's own address if it is a web address, and else its page on Hotboard. */
  function linkOf({ id, url }) {
    return /^https?:\/\//i.test(url ?? "") ? url : new URL(`?${new URLSearchParams({ view: "article", id })}`, site);
  }

  /** The same for lists whose scores have only faded. */
  const countsOf = (list) => JSON.stringify(list?.articles?.map(({ score, ...rest }) => rest));

  function row(entry) {
    const score = number.format(entry.score);
    return element(
      "li",
      { part: "row" },
      element("span", { class: "rank", part: "rank", "aria-hidden": "true" }, String(entry.rank)),
      element("a", { href: linkOf(entry), dir: "auto", part: "title" }, entry.title.trim() || "(no title)"),
      element("span", { class: "score", part: "score", role: "img", "aria-label": `Score ${score}` }, score),
    );
  }

  class HotboardList extends HTMLElement {
    static observedAttributes = ["ranking", "label", ...Object.keys(PARAMETERS)];

    // Without its role, some screen readers do not take a list that has no markers for one.
    #list = element("ol", { role: "list", part: "list" });
    #status = element("span", { role: "status", part: "status" });
    #pause = element("button", { type: "button", part: "pause" }, "Pause");
    #sight = new IntersectionObserver((seen) => this.#see(seen.at(-1).isIntersecting), { rootMargin: "200px" });
    #reconnect = () => this.#connect();
    #isInSight = false;
    #isPaused = false;
    #isDrawn = false;
    #failures = 0;
    #waiting;
    #source;
    #timer;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#list, element("footer", {}, this.#status, this.#pause));
      this.#pause.addEventListener("click", () => {
        this.#isPaused = !this.#isPaused;
        this.#pause.textContent = this.#isPaused ? "Resume" : "Pause";
        this.#draw();
      });
      for (const left of ["pointerleave", "focusout"]) this.#list.addEventListener(left, () => setTimeout(() => this.#draw()));
    }

    connectedCallback() {
      this.#name();
      this.#sight.observe(this);
      document.addEventListener("visibilitychange", this.#reconnect);
    }

    disconnectedCallback() {
      this.#sight.disconnect();
      document.removeEventListener("visibilitychange", this.#reconnect);
      this.#see(false);
    }

    attributeChangedCallback() {
      this.#name();
      this.#list.replaceChildren();
      this.#isDrawn = false;
      this.#waiting = null;
      this.#connect();
    }

    #name() {
      this.#list.setAttribute("aria-label", this.getAttribute("label") ?? "Popular articles");
    }

    #see(isInSight) {
      this.#isInSight = isInSight;
      this.#connect();
    }

    #address(suffix, more) {
      const ranking = encodeURIComponent(this.getAttribute("ranking") || "daily");
      const given = Object.entries(PARAMETERS).map(([attribute, name]) => [name, this.getAttribute(attribute)]);
      const search = new URLSearchParams([...given.filter(([, value]) => value), ...more]);
      return new URL(`api/rankings/${ranking}${suffix}?${search}`, site);
    }

    /** A browser has six connections to a site, so a list that nobody sees gives its own up. */
    #connect() {
      this.#source?.close();
      this.#source = null;
      clearTimeout(this.#timer);
      if (!this.#isInSight || document.hidden) return;
      const source = new EventSource(this.#address("/stream", [["heartbeat", "true"]]));
      const expectMore = () => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#recover(source), SILENCE_MS);
      };
      let streamed;
      let heartbeats = 0;
      // A stream is silent while scores only fade. What is read instead may be a CDN's older copy.
      source.addEventListener("heartbeat", async () => {
        expectMore();
        if (++heartbeats % HEARTBEATS_PER_READ) return;
        const list = await this.#read();
        const isCurrent = source.readyState === EventSource.OPEN && countsOf(list) === countsOf(streamed);
        if (list?.articles && isCurrent) this.#take(list, "");
      });
      source.addEventListener("ranking", ({ data }) => {
        expectMore();
        this.#failures = heartbeats = 0;
        streamed = JSON.parse(data);
        this.#take(streamed, "");
      });
      source.addEventListener("error", () => this.#recover(source));
      this.#source = source;
      expectMore();
    }

    /** Resolves to the list, the server's problem or nothing. */
    #read() {
      return fetch(this.#address("", []), { signal: AbortSignal.timeout(10_000) }).then((answer) => answer.json()).catch(() => null);
    }

    /** An EventSource never tells why it failed. The plain route does, and keeps the list fresh while streams are refused. */
    async #recover(failed) {
      failed.close();
      clearTimeout(this.#timer);
      const body = await this.#read();
      if (this.#source !== failed) return;
      if (body?.articles) this.#take(body, "Not live");
      else this.#tell(this.#isDrawn ? "Not live" : "The list is not available.");
      if (!body?.articles && !this.#failures) {
        console.warn(`hotboard-list: ${body?.detail ?? `${site.origin} is down, or its HOTBOARD_CORS_ORIGINS lacks ${location.origin}.`}`);
      }
      const wait = Math.min(LONGEST_WAIT_MS, 1000 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
      this.#timer = setTimeout(this.#reconnect, wait);
    }

    #take(list, status) {
      this.#waiting = list.articles;
      this.#tell(status || (list.articles.length ? "" : "Nothing is listed yet."));
      this.#draw();
    }

    /** A screen reader speaks each change of it, and so is told of no new order. */
    #tell(status) {
      if (this.#status.textContent !== status) this.#status.textContent = status;
    }

    /** The list holds still under the pointer and the keyboard's focus, so that nobody opens the wrong article. */
    #draw() {
      const isHeld = this.#isPaused || this.#list.matches(":hover, :focus-within");
      if (!this.#waiting || (this.#isDrawn && isHeld)) return;
      this.#list.replaceChildren(...this.#waiting.map(row));
      this.#isDrawn = true;
      this.#waiting = null;
    }
  }

  customElements.define("hotboard-list", HotboardList);
})();
