import { Component } from 'hazel-web';

/** Turns its node. */
export class Spin extends Component {
  /** In radians per second. */
  speed = 1;

  override onUpdate(dt: number): void {
    this.node.rotation += this.speed * dt;
  }
}
