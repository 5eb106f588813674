// Components that say what the hero can do with a node. The hero finds them with `scene.componentsOf`.
import { Component, type Vector2 } from 'hazel-web';

/** The sword hits this node. */
export class Hittable extends Component {
  constructor(
    readonly radius: number,
    /** `direction` is that of the blow. */
    readonly onHit: (direction: Vector2) => void,
  ) {
    super();
  }
}

/** Near this node, the action button uses it and does not swing the sword. */
export class Usable extends Component {
  constructor(
    /** The word for the hint, such as "Talk". */
    readonly verb: string,
    readonly onUse: () => void,
    readonly reach = 22,
  ) {
    super();
  }
}

/** The hero pushes this node by walking against it for a moment. */
export class Pushable extends Component {
  constructor(readonly onPush: (direction: Vector2) => void) {
    super();
  }
}

/** This node can hurt the hero, so it stands still during a conversation or a change of level. */
export class Threat extends Component {
  override onEnter(): void {
    const { scene } = this.node;
    this.node.paused = scene?.app.layers.isCovered(scene) ?? false;
  }
}
