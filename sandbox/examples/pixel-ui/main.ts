import {
  Application,
  atlasAsset,
  bitmapFontAsset,
  CanvasWindow,
  enableAccessibility,
  enableGamepads,
  LoadingLayer,
  loadKeyboardLayout,
} from 'hazel-web';
import { OptionsScreen } from './options-screen.js';
import { pixelTheme } from './pixel-theme.js';

const designSize = { width: 320, height: 180, policy: 'integer-scale' } as const;
export const app = new Application(new CanvasWindow('#game', { designSize, barColor: 0x1a1226 }), { onDemand: true });
enableGamepads(app.window);
enableAccessibility(app);
// The layout arrives while the pictures load, so the first names are already those on the player's keys.
void loadKeyboardLayout(app);

const manifest = {
  skins: atlasAsset('skins.xml', { filter: 'nearest' }),
  font: bitmapFontAsset('font.fnt', { filter: 'nearest' }),
};
app.pushLayer(
  new LoadingLayer(manifest, ({ skins, font }) => app.pushLayer(new OptionsScreen(pixelTheme(skins, font))), {
    base: 'sandbox/examples/pixel-ui/assets/',
  }),
);
app.run();
