import * as hz from 'hazel-web';
import { Orchard } from '../fixtures/replay-v1/orchard.js';

/** The orchard, with all else that a platform decides: a download, saved settings, text metrics and a gamepad. */
export class Market extends Orchard {
  constructor(window) {
    super(window);
    const settings = new hz.SettingsStore(this, 'market', { visits: 0 });
    settings.set('visits', settings.get('visits') + 1);
    const manifest = { prices: hz.jsonAsset('data:application/json,{"apple":3}') };
    const open = ({ prices }) => {
      const hud = this.pushOverlay(new hz.SceneLayer({ name: 'Hud' }));
      const sign = hud.root.addChild(
        new hz.Label(`Visit ${settings.get('visits')}, at ${prices.apple}`, { name: 'sign', x: 100, y: 200 }),
      );
      const onTyped = (text) => (sign.text += text);
      hud.addListener(new hz.KeyboardListener({ onTyped }), 1);
      hud.schedule(() => (sign.y += hud.input.value('PadSouth')));
    };
    this.pushOverlay(new hz.LoadingLayer(manifest, open));
  }
}
