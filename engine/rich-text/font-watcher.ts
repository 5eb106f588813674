import { Component } from '../scene/graph/component.js';
import { textObservers } from '../text/text-observers.js';
import { addWatcher, type TextWatcher } from '../text/watchers.js';
import type { TextBody } from './text-body.js';

/** Tells a rich text of changes to the page's fonts and glyphs. */
export class FontWatcher extends Component implements TextWatcher {
  override transient = true;
  override persistent = true;

  constructor(
    private readonly body: TextBody,
    private readonly measureAgain: () => void,
  ) {
    super();
    addWatcher(this);
  }

  /** Measures the text again once its app is known, so that the app's recorder sees the measurements. */
  override onEnter(): void {
    if (textObservers.size > 0) this.measureAgain();
  }

  /** A text outside any scene may be garbage, so it is measured only when it is next used. */
  fontsChanged(): void {
    if (this.node.scene) this.measureAgain();
  }

  glyphsDropped(): void {
    this.body.dropGlyphs();
  }
}
