import { Application, CanvasWindow, enableAccessibility, enableGamepads } from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { type Files, SaveScreen } from './save-screen.js';

const files: Files = {
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pick: () =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
      for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve(input.files?.[0]));
      input.click();
    }),
};

export const app = new Application(new CanvasWindow('#game'), { onDemand: true });
app.clearColor = palette.night;
enableGamepads(app.window);
enableAccessibility(app);
app.pushLayer(new SaveScreen(files));
app.run();
