// `npm start` runs this file before main.ts. `npm run build` leaves it out.
import { keepPlace } from 'hazel-web/dev';
import { enableInspector } from 'hazel-web/inspector';
import { schemas } from './schemas.js';

// The run is recorded, and after a reload it is replayed under the new code, up to where you were.
const place = keepPlace('#game', { schemas });
// The backquote key opens the inspector.
enableInspector('#game', { schemas });

// The dev server sends this event when a file in src/ or public/ has changed.
addEventListener('edit', (event) => {
  event.preventDefault();
  place.reload();
});
