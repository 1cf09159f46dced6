// The page's requests. Each one tells the service that the page is open, and what it has shown.

const RETRY_MS = 1000;
const POLL_TIMEOUT_MS = 11000; // the service holds a poll for 7.5 s at most
const TAP_TIMEOUT_MS = 4000;
const { stateUrl, textsUrl } = document.body.dataset;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Connection {
  #view = null;
  #polling = null;
  #sending = null;

  // `on` has `view(view)`, `change()` for the fields below, `refused()` and `closed()`.
  constructor(token, on) {
    this.headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    this.on = on;
    this.isOffline = false;
    // Taps keep their ids across a reload, so that each is applied once however often it is sent.
    this.taps = history.state?.taps ?? [];
    this.#sendTaps();
  }

  async open() {
    if (this.#polling) return;
    const { signal } = (this.#polling = new AbortController());
    let waitsForChange = false; // the first answer should come at once, to show that we are online
    while (!signal.aborted) {
      const askedAt = Date.now();
      const after = waitsForChange ? this.#view.version : "";
      const status = await this.#ask(this.#pollUrl(after), {}, POLL_TIMEOUT_MS, signal);
      waitsForChange = status === 200 || status === 204;
      if (status !== 200) await pause(askedAt + RETRY_MS - Date.now());
      // After a failure, send any waiting tap first: a new poll could let the clock run out.
      if (!waitsForChange) await this.#sending;
    }
  }

  // One last request reports what was shown. The service goes back to texts 15 s after it.
  close() {
    if (!this.#polling) return;
    this.#stopPolling();
    fetch(this.#pollUrl(""), { headers: this.headers, keepalive: true }).catch(() => {});
  }

  tap(text, play = "") {
    this.#keepTaps([...this.taps, { id: newId(), text, play }]);
    this.#sendTaps();
  }

  #sendTaps() {
    const sendAll = async () => {
      while (this.taps.length) {
        const request = { method: "POST", body: JSON.stringify(this.taps[0]) };
        const status = await this.#ask(this.#withShown(textsUrl), request, TAP_TIMEOUT_MS);
        if (status === 0) await pause(RETRY_MS);
        else this.#keepTaps(this.taps.slice(1));
      }
    };
    this.#sending = Promise.resolve(this.#sending).then(sendAll);
  }

  #keepTaps(taps) {
    this.taps = taps;
    history.replaceState({ taps }, "");
    this.on.change();
  }

  #pollUrl(after) {
    return `${this.#withShown(stateUrl)}&after=${after}`;
  }

  // The answer then has only the lines that are new.
  #withShown(url) {
    return `${url}?shown=${this.#view?.shown ?? 0}`;
  }

  #stopPolling() {
    this.#polling?.abort();
    this.#polling = null;
  }

  // Resolves to the status, or to 0 if the request should be made again.
  async #ask(url, request, timeoutMs, stop) {
    const giveUp = new AbortController();
    const abort = () => giveUp.abort();
    const timer = setTimeout(abort, timeoutMs);
    stop?.addEventListener("abort", abort);
    let status = 0;
    let view = null;
    try {
      const response = await fetch(url, { ...request, headers: this.headers, signal: giveUp.signal });
      view = response.status === 200 ? await response.json() : null;
      status = response.status >= 500 || response.status === 429 ? 0 : response.status;
    } catch {
      if (stop?.aborted) return 0;
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener("abort", abort);
    }
    this.#handleAnswer(status, view);
    return status;
  }

  #handleAnswer(status, view) {
    this.isOffline = status === 0;
    if (status === 401) {
      this.#stopPolling();
      this.on.closed();
    } else if (status >= 400) {
      this.on.refused();
    } else if (view?.version && !document.hidden && !this.#isOlder(view)) {
      this.on.view((this.#view = view));
    }
    this.on.change();
  }

  // A tap's answer and a poll's can arrive out of order.
  #isOlder(view) {
    const behind = (this.#view?.now ?? 0) - view.now;
    return behind > 0 && behind < POLL_TIMEOUT_MS;
  }
}
