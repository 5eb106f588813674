import { Component } from './component.js';
import type { NodeData } from './node-data.js';

/** The base of the components that set something on their node while they are added and enabled, in a scene or out of one. */
export abstract class PropertyComponent extends Component {
  /** A disabled component leaves its node as if it were not there. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    super.enabled = enabled;
    this._sync();
  }

  override remove(): void {
    // This comes first, because `onDestroy` may add the component to another node.
    if (this.isAdded) this._write(this.node._data, false);
    super.remove();
  }

  /** @internal */
  override _addTo(data: NodeData): void {
    if (!this.isAdded) {
      this._check(data);
      this._write(data, this.enabled);
    }
    super._addTo(data);
  }

  /** @internal */
  override _destroy(): void {
    if (this.isAdded && !this.persistent) this._write(this.node._data, false);
    super._destroy();
  }

  /** @internal Call it when a property has changed. */
  _sync(): void {
    if (this.isAdded) this._write(this.node._data, this.enabled);
  }

  /** @internal Throws if the node cannot take the component. */
  abstract _check(data: NodeData): void;

  /** @internal Gives the node the component's present values, or takes them away. */
  abstract _write(data: NodeData, isOn: boolean): void;
}
