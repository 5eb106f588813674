import { BloomFilter, CanvasWindow, enableGamepads, PointLight } from 'hazel-web';
import { AppWithControls, checkbox } from '../../kit/controls.js';
import { Cave } from './cave.js';

export const app = new AppWithControls(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
enableGamepads(app.window);
const cave = app.pushLayer(new Cave());
const [view] = cave.views;
const bloom = new BloomFilter({ threshold: 0.72, strength: 0.8 });
view.filters = [bloom];

const lights = cave.componentsOf(PointLight).map((light) => ({ light, sourceRadius: light.sourceRadius }));
app.controls = () => [
  checkbox(
    'Shadows',
    lights.some(({ light }) => light.castsShadows),
    (isOn) => {
      for (const { light } of lights) light.castsShadows = isOn;
    },
  ),
  checkbox(
    'Soft',
    lights.some(({ light }) => light.sourceRadius > 0),
    (isOn) => {
      for (const { light, sourceRadius } of lights) light.sourceRadius = isOn ? sourceRadius : 0;
    },
  ),
  checkbox('Bloom', view.filters.length > 0, (isOn) => (view.filters = isOn ? [bloom] : [])),
];
app.run();
