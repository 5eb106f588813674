import { HeadlessWindow, KeyPressedEvent, loaderOf } from 'hazel-web';
import { Yard } from './yard.js';

const yard = new Yard(new HeadlessWindow());
yard.window.send(new KeyPressedEvent('Space'));
await loaderOf(yard).idle();
for (let frame = 0; frame < 90; frame++) yard.step(1 / 60);
console.log(`The crate rests at ${Math.round(yard.crate.y)}.`);
