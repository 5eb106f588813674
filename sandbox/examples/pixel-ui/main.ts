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

// The canvas reaches into the page's margins, where a laptop then has room for a scale of 2.
const canvasStyle = { width: 'calc(100% + 16px)', maxWidth: 'none', marginInline: '-8px', aspectRatio: '16 / 9' };
Object.assign(document.querySelector('canvas')?.style ?? {}, canvasStyle);

const designSize = { width: 320, height: 180, policy: 'integer-scale' } as const;
export const app = new Application(new CanvasWindow('#game', { designSize }), { onDemand: true });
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
