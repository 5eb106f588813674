import type { KeyEvent } from '../../events/key-events.js';
import { caretIndexAt, caretXOf } from './caret-geometry.js';
import type { LineScroll } from './line-scroll.js';
import { caretPositions, type TextState } from './text-buffer.js';
import type { LinePlace, WrappedText } from './wrapped-text.js';

/** What a caret position does not tell by itself. It holds for as long as the text and the caret stay the same. */
interface Hint {
  readonly text: string;
  readonly caret: number;
  /** Whether the caret stands at the end of a line that was wrapped within a word, and not at the start of the next. */
  readonly isAtEnd: boolean;
  /** The distance from the left that moves up and down aim for, so that a short line does not lose the column. */
  readonly x: number | undefined;
}

/** With Cmd, a Mac's left and right arrows go to the ends of the line. */
const MAC_KEYS: Partial<Record<string, string>> = { ArrowLeft: 'Home', ArrowRight: 'End' };
/** A distance past the end of any line. */
const FAR = 1e9;

/** Moves a text area's caret by its wrapped lines, which the browser's hidden element knows nothing of. */
export class LineCaret {
  #hint: Hint | undefined;

  constructor(
    private readonly text: WrappedText,
    private readonly scroll: LineScroll,
  ) {}

  lineOf(state: TextState): LinePlace {
    return this.text.placeOf(state.caret, this.#hintFor(state)?.isAtEnd);
  }

  /** Forgets the column once the caret has moved in another way. */
  follow(state: TextState): void {
    this.#hint = this.#hintFor(state);
  }

  /** The caret position on a line that is nearest to a distance from the left. */
  offsetAt({ text }: TextState, place: LinePlace, x: number, keepsColumn = false): number {
    const line = this.text.lineAt(place);
    const shown = line.isWrapped ? line.text.replace(/ $/, '') : line.text;
    const within = caretPositions(shown)[caretIndexAt({ ...line, text: shown }, x)];
    const caret = line.start + within;
    this.#hint = { text, caret, isAtEnd: within === line.text.length, x: keepsColumn ? x : undefined };
    return caret;
  }

  /** Where a key moves the caret, or undefined if it is no key that moves by lines. The page keys also scroll. */
  offsetAfter(state: TextState, { code, ctrlKey, metaKey }: KeyEvent): number | undefined {
    const key = (metaKey && MAC_KEYS[code]) || code;
    const isForward = key === 'End' || key.endsWith('Down');
    const textEnd = isForward ? state.text.length : 0;
    if (!/^(Home|End|(Arrow|Page)(Up|Down))$/.test(key)) return undefined;
    const place = this.lineOf(state);
    const line = this.text.lineAt(place);
    if (key === 'Home' || key === 'End') {
      if (ctrlKey || (metaKey && key === code)) return textEnd;
      return this.offsetAt(state, place, isForward === (line.right === undefined) ? FAR : -FAR);
    }
    if (metaKey) return textEnd;
    const count = (isForward ? 1 : -1) * (key.startsWith('Page') ? this.scroll.pageLines : 1);
    const x = this.#hintFor(state)?.x ?? caretXOf(line, state.caret - line.start);
    if (key.startsWith('Page')) this.scroll.scrollBy(count * this.scroll.lineHeight);
    const target = this.text.step(place, count);
    if (target) return this.offsetAt(state, target, x, true);
    this.#hint = { text: state.text, caret: textEnd, isAtEnd: false, x };
    return textEnd;
  }

  #hintFor({ text, caret }: TextState): Hint | undefined {
    return this.#hint?.caret === caret && this.#hint.text === text ? this.#hint : undefined;
  }
}
