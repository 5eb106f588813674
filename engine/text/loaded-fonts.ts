// Where there is no canvas, the web fonts that apps have loaded are measured from their files. The apps of a process share
// them, as those of a page do. If two apps give one name to different files, each app's text takes its own.

import { warnOnce } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { Font } from './font.js';
import type { FontFile } from './font-file.js';
import { matchFaces } from './font-matching.js';
import { splitGraphemes } from './graphemes.js';
import { BASELINE, clearMeasurements, estimate, type FileMetrics, useFileMetrics } from './platform-metrics.js';
import { type TextObserver, textObservers } from './text-observers.js';

/** A file, under the family, weight and style that it was loaded as. */
interface LoadedFont {
  readonly font: Font;
  readonly file: FontFile;
  /** It is held weakly, because a test may drop its app without closing it. */
  readonly app: WeakRef<Application>;
}

class LoadedFonts implements FileMetrics, TextObserver {
  /** Oldest first. */
  readonly all = new Set<LoadedFont>();
  /** The font of the app whose text is being laid out. It stands for that app. */
  #asker: LoadedFont | undefined;

  /** Text that is in no app yet belongs to the app that ran last. */
  beginLayout(_label: object | undefined, app: Application | undefined): undefined {
    this.#setAsker((each) => (app ? each.app.deref() === app : each.app.deref()?._queue.isLatest === true));
  }

  fontsArrived(): void {}

  select(font: Font): void {
    for (const each of this.all) if (each.font === font) this.#setAsker((other) => isSameApp(other, each));
  }

  covers(css: string): boolean {
    return this.#filesOf(css).length > 0;
  }

  measure(css: string, size: number, text: string): number {
    const files = this.#filesOf(css);
    try {
      if (text === BASELINE) return files[0].baselineAt(size);
      return runsOf(text, files).reduce(
        (sum, run) => sum + (run.file ? run.file.widthOf(run.text, size) : estimate(size, run.text)),
        0,
      );
    } catch (error) {
      // The library reads a table only when it needs it, so damage can show this late.
      warnOnce(
        `The font ${css.replace(/^.*?px /, '')} could not be measured (${String(error)}), so its text is estimated.`,
      );
      return estimate(size, text);
    }
  }

  #setAsker(isOwn: (font: LoadedFont) => boolean): void {
    const fonts = [...this.all];
    const asker = fonts.find(isOwn);
    if (asker === this.#asker) return;
    this.#asker = asker;
    // The caches go by a font's name, so they hold for every app unless two have loaded one family.
    const isShared = (first: LoadedFont): boolean =>
      fonts.some((second) => !isSameApp(first, second) && familyOf(first) === familyOf(second));
    if (fonts.some(isShared)) clearMeasurements();
  }

  /** Returns the files that a font falls back through, in order. */
  #filesOf(css: string): FontFile[] {
    const asker = this.#asker;
    return matchFaces(css, (family) => {
      const named = [...this.all].filter((each) => familyOf(each) === family);
      const own = named.filter((each) => asker && isSameApp(each, asker));
      return own.length > 0 ? own : named;
    }).map(({ file }) => file);
  }
}

const familyOf = ({ font }: LoadedFont): string => font.family.toLowerCase();
const isSameApp = (first: LoadedFont, second: LoadedFont): boolean => first.app.deref() === second.app.deref();

/** Splits a text where the first file that has its graphemes changes. */
function runsOf(text: string, files: readonly FontFile[]): { file: FontFile | undefined; text: string }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const grapheme of splitGraphemes(text)) {
    // A browser draws a missing no-break space as the font's own space.
    const shown = grapheme === '\u00a0' && !files[0].has(grapheme) ? ' ' : grapheme;
    const file = files.find((each) => each.has(shown));
    const last = runs.at(-1);
    if (last && last.file === file) last.text += shown;
    else runs.push({ file, text: shown });
  }
  return runs;
}

let loaded: LoadedFonts | undefined;

/** Has text measured from a font's file. Call `refreshFonts` after this, and after the function that undoes it. */
export function addLoadedFont(font: LoadedFont): () => void {
  const fonts = (loaded ??= new LoadedFonts());
  fonts.all.add(font);
  textObservers.add(fonts);
  useFileMetrics(fonts);
  return () => {
    if (!fonts.all.delete(font) || fonts.all.size > 0) return;
    textObservers.delete(fonts);
    useFileMetrics((loaded = undefined));
  };
}
