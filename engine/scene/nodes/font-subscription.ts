import { addWatcher, type TextWatcher } from '../../text/watchers.js';
import type { Attachment, SceneContext } from '../graph/node-data.js';

/** The labels of one scene. The list of watchers holds this set weakly, so a dropped scene's labels can be collected. */
class SceneLabels extends Set<TextWatcher> implements TextWatcher {
  fontsChanged(): void {
    for (const label of this) label.fontsChanged();
  }

  glyphsDropped(): void {
    for (const label of this) label.glyphsDropped();
  }
}

const labelsByStage = /* @__PURE__ */ new WeakMap<SceneContext, SceneLabels>();

/** Tells a label of changes to fonts and glyphs while it is in a scene, and of any that it missed when it joins one. */
export class FontSubscription implements Attachment {
  #labels: SceneLabels | undefined;
  #isInApp = false;

  constructor(private readonly label: TextWatcher & { joinedApp(): void }) {}

  _enter(context: SceneContext): void {
    this.#labels = labelsByStage.get(context);
    if (!this.#labels) {
      this.#labels = new SceneLabels();
      labelsByStage.set(context, this.#labels);
      addWatcher(this.#labels);
    }
    this.#labels.add(this.label);
    this.label.fontsChanged();
  }

  _notify(context: SceneContext | undefined): void {
    if (this.#isInApp === (this.#labels !== undefined && context?.isRunning === true)) return;
    this.#isInApp = !this.#isInApp;
    if (this.#isInApp) this.label.joinedApp();
  }

  _leave(): void {
    this.#labels?.delete(this.label);
    this.#labels = undefined;
    this.#isInApp = false;
    this.label.glyphsDropped();
  }

  /** The subscription stays attached, because a removed label can be added again. */
  _destroy(): void {
    this._leave();
  }
}
