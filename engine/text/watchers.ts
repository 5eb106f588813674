/** Holds text that was laid out or drawn from the page's caches. */
export interface TextWatcher {
  /** A font has arrived, so measurements and glyphs may be out of date. */
  fontsChanged(): void;
  /** The glyph cache has started afresh. Its old pages are freed once nothing draws from them. */
  glyphsDropped(): void;
}

const watchers = /* @__PURE__ */ new Set<WeakRef<TextWatcher>>();
let collector: FinalizationRegistry<WeakRef<TextWatcher>> | undefined;

/** It is held weakly, so it needs no removing. */
export function addWatcher(watcher: TextWatcher): void {
  const reference = new WeakRef(watcher);
  watchers.add(reference);
  collector ??= new FinalizationRegistry((dead) => watchers.delete(dead));
  collector.register(watcher, reference);
}

export function tellWatchers(news: keyof TextWatcher): void {
  for (const reference of watchers) reference.deref()?.[news]();
}
