/** What a test may use without leaving anything on the page that outlasts a navigation. */
const HARMLESS = new Set(['evaluate', 'waitForFunction', 'screenshot', 'complaints', 'then']);

/**
 * Keeps pages for a suite's later tests. A page that is loaded again keeps its process and its compiled scripts, which
 * makes it about three times cheaper than a new one. A page is kept only if its test sent it no input and changed no setting.
 */
export class SparePages {
  #pages = new Map();

  /** Returns a kept page that was opened with the same options, if there is one. */
  take(options) {
    const page = this.#pages.get(JSON.stringify(options));
    this.#pages.delete(JSON.stringify(options));
    return page;
  }

  /** Returns the page for a test to use, and a function that keeps the page and returns true, if it can be kept. */
  lend(page, options, members) {
    let isHarmless = true;
    const lent = new Proxy(members, {
      get(own, name) {
        const isAdded = Object.hasOwn(own, name) && !['cdp', 'touch'].includes(name);
        if (!isAdded && !HARMLESS.has(name)) isHarmless = false;
        if (Object.hasOwn(own, name)) return own[name];
        return typeof page[name] === 'function' ? page[name].bind(page) : page[name];
      },
    });
    const keep = async () => {
      const key = JSON.stringify(options);
      if (!isHarmless || this.#pages.has(key)) return false;
      await page.evaluate(() => {
        window.app?.close?.();
        localStorage.clear();
        sessionStorage.clear();
      });
      this.#pages.set(key, page);
      return true;
    };
    return { lent, keep };
  }
}
