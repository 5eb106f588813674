import { Application, Label, LoadingLayer, SceneLayer, Sprite, TouchOneByOneListener, textureAsset } from 'hazel-web';

/** A loaded tile that goes where it is clicked, under a label. */
export class Board extends Application {
  clicks = 0;

  constructor(window) {
    super(window);
    globalThis.boards = [...(globalThis.boards ?? []), this];
    this.pushLayer(new LoadingLayer({ tile: textureAsset('tile.svg') }, ({ tile }) => this.#show(tile)));
  }

  #show(texture) {
    const scene = this.pushLayer(new SceneLayer());
    const tile = scene.root.addChild(new Sprite(texture, { x: 100, y: 100 }));
    scene.root.addChild(new Label('Hello, wrapped world', { x: 200, y: 230, fontSize: 40, wrapWidth: 300 }));
    const onBegan = (touch) => {
      this.clicks++;
      Object.assign(tile, { x: touch.world.x, y: touch.world.y });
      return true;
    };
    scene.addListener(new TouchOneByOneListener({ onBegan }), 1);
  }
}
