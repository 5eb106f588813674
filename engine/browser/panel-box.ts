import type { Layer } from '../core/layer.js';
import { watchActions } from './panel-actions.js';

/** What the page's side of an `HtmlLayer` needs from the layer. */
export interface Panel extends Layer {
  readonly coveredOpacity: number;
  send(action: string, value?: unknown): void;
}

/** The elements of an `HtmlLayer`. They last as long as the layer does. */
export class PanelBox {
  /** Covers the view and centres the content. It lets the pointer through, and has focus when no control can. */
  readonly element: HTMLElement;
  /** Holds the user's content. It has no box of its own, so only its children take the pointer. */
  readonly content: HTMLElement;

  constructor(
    document: Document,
    readonly layer: Panel,
  ) {
    this.element = document.createElement('div');
    this.element.style.cssText =
      'position:absolute;display:grid;grid-template-columns:100%;place-items:safe center;overflow:auto;outline:0;isolation:isolate';
    this.element.tabIndex = -1;
    this.element.dataset.htmlLayer = layer.name;
    this.content = this.element.appendChild(document.createElement('div'));
    this.content.style.cssText = 'display:contents;pointer-events:auto';
    watchActions(this.element, (action, value) => layer.send(action, value));
  }
}
