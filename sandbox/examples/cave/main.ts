import { Application, BloomFilter, CanvasWindow, enableGamepads, PointLight } from 'hazel-web';
import { checkbox, showControls } from '../../kit/controls.js';
import { Cave } from './cave.js';

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
enableGamepads(app.window);
const cave = app.pushLayer(new Cave());
const [view] = cave.views;
const bloom = new BloomFilter({ threshold: 0.72, strength: 0.8 });
view.filters = [bloom];

const lights = cave.componentsOf(PointLight).map((light) => ({ light, sourceRadius: light.sourceRadius }));
showControls(
  checkbox('Shadows', true, (isOn) => {
    for (const { light } of lights) light.castsShadows = isOn;
  }),
  checkbox('Soft', true, (isOn) => {
    for (const { light, sourceRadius } of lights) light.sourceRadius = isOn ? sourceRadius : 0;
  }),
  checkbox('Bloom', true, (isOn) => (view.filters = isOn ? [bloom] : [])),
);
app.run();
