// Node has no system fonts, and estimates their measurements. A replay must use those estimates to reach the same state,
// but letters that are spaced by them look wrong. So the picture's own text is measured by the browser.
import type { ExternalInputs } from '../../../core/external-inputs.js';
import type { Recording } from '../../../diagnostics/replay/recording.js';
import { BASELINE, estimate, refreshFonts, replayText } from '../../../text/platform-metrics.js';

const KEY = /^text:(.*? (\S+)px .*?)\|(.*)$/s;

/** Supplies the page's text measurements during a replay. */
export class PageText {
  /** True until the recording begins. Whatever text is measured before that, Node has estimated without recording it. */
  isUnrecorded = true;
  readonly #firstValues = new Map<string, unknown>();
  /** The fonts, in CSS, that Node has estimated. */
  readonly #estimated = new Set<string>();
  #replayInputs: ExternalInputs | undefined;
  #isReal = false;

  constructor({ entries }: Recording) {
    for (const entry of entries.toReversed())
      if (typeof entry === 'object' && entry[0] === 'read') this.#firstValues.set(entry[1], entry[3]);
    for (const [key, value] of this.#firstValues) {
      const [, font, size, text] = KEY.exec(key) ?? [];
      if (text === BASELINE && value === estimate(Number(size), text)) this.#estimated.add(font);
    }
    this.takeOver(undefined);
  }

  /** Call it again once a replay has attached, because that takes the page's measurements for itself. */
  takeOver(replayInputs: ExternalInputs | undefined): void {
    this.#replayInputs = replayInputs;
    // Text uses only these two.
    const inputs: Partial<ExternalInputs> = {
      readValue: <Value>(key: string, fromPlatform: () => Value) => this.#measure(key, fromPlatform) as Value,
      completeAsync: (key, deliver) => (replayInputs ? replayInputs.completeAsync(key, deliver) : deliver()),
    };
    replayText(inputs as ExternalInputs);
  }

  /** Lays out the text in the estimated fonts again, as the browser measures it. */
  useRealMeasurements(): void {
    this.#isReal = true;
    if (this.#estimated.size > 0) refreshFonts();
  }

  #measure(key: string, fromPlatform: () => unknown): unknown {
    const [, font = '', size, text] = KEY.exec(key) ?? [];
    if (this.isUnrecorded && !this.#firstValues.has(`text:${font}|${BASELINE}`)) this.#estimated.add(font);
    const isEstimated = this.#estimated.has(font) && !isFromFile(font);
    if (isEstimated && this.#isReal) return fromPlatform();
    const unrecorded = isEstimated ? () => estimate(Number(size), text) : fromPlatform;
    return this.#replayInputs?.readValue(key, unrecorded) ?? this.#firstValues.get(key) ?? unrecorded();
  }
}

/** Whether a font starts with a family that the game has loaded. Node measures that from its file. */
const isFromFile = (font: string): boolean =>
  [...document.fonts].some(({ family }) =>
    font.toLowerCase().includes(`"${family.replaceAll('"', '').toLowerCase()}"`),
  );
