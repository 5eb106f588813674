import { Application, CanvasWindow, enableAccessibility, enableGamepads } from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { SettingsScreen } from './settings-screen.js';
import { openSettings } from './stored-settings.js';

// With no design size, widgets keep their size on a phone and the layout adapts instead.
export const app = new Application(new CanvasWindow('#game'), { onDemand: true });
app.clearColor = palette.night;
enableGamepads(app.window);
enableAccessibility(app);
app.pushLayer(new SettingsScreen(openSettings(app)));
app.run();
