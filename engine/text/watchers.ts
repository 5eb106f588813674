/** An object that holds text which was laid out or drawn from the page's caches. */
export interface TextWatcher {
  /** Called when a font has loaded, so that measurements and glyphs may be out of date. */
  fontsChanged(): void;
  /** Called when the glyph cache is replaced. The old pages are freed once nothing draws from them. */
  glyphsDropped(): void;
}

const watchers = /* @__PURE__ */ new Set<WeakRef<TextWatcher>>();
let collector: FinalizationRegistry<WeakRef<TextWatcher>> | undefined;

/** Registers a watcher. The watcher is held weakly, so it need not be removed. */
export function addWatcher(watcher: TextWatcher): void {
  const reference = new WeakRef(watcher);
  watchers.add(reference);
  collector ??= new FinalizationRegistry((dead) => watchers.delete(dead));
  collector.register(watcher, reference);
}

export function notifyWatchers(method: keyof TextWatcher): void {
  for (const reference of watchers) reference.deref()?.[method]();
}
