import { Application, CanvasWindow, SceneLayer, Sprite, Texture, TouchOneByOneListener } from 'hazel-web';

const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 800, height: 600 }));
const image = Object.assign(new Image(), { src: SPRITE });
await image.decode();

const app = new Application(new CanvasWindow(canvas));
const sprite = app.pushLayer(new SceneLayer()).root.addChild(new Sprite(new Texture(image), { x: 400, y: 300 }));
sprite.addListener(new TouchOneByOneListener({ hitTest: true, onBegan: () => (window.clicked = true) }));
app.run();
