// Each marked line must fail to compile, or the compiler reports the mark itself.
import {
  type Application,
  addCollider,
  ChoiceList,
  Dialog,
  DropDown,
  EventDispatcher,
  ease,
  KeyPressedEvent,
  type KeyReleasedEvent,
  Layer,
  PointerPressedEvent,
  type SceneLayer,
  SceneNode,
  StateMachine,
  type TouchBeganEvent,
  tween,
} from 'hazel-web';

const dispatcher = new EventDispatcher(new KeyPressedEvent('KeyW'));
dispatcher.dispatch(KeyPressedEvent, ({ code }) => code === 'KeyW');
// @ts-expect-error A key has no position.
dispatcher.dispatch(KeyPressedEvent, (key) => key.x > 0);
// @ts-expect-error The handler is for another class, though one with the same fields.
dispatcher.dispatch(KeyPressedEvent, (key: KeyReleasedEvent) => key.shiftKey);
// @ts-expect-error Not every press is a touch.
dispatcher.dispatch(PointerPressedEvent, (touch: TouchBeganEvent) => touch.x > 0);
// @ts-expect-error A layer is no event.
dispatcher.dispatch(Layer, () => true);
// @ts-expect-error There is no such key.
new Layer().input.isDown('W');

export const appOf = (layer: Layer): Application => layer.app;

const machine = new StateMachine('idle')
  .addState('hurt', (damage: number) => damage)
  .addEvent('hit', 'idle', 'hurt', (damage: number) => damage > 0)
  .addEvent('heal', ['hurt'], 'idle');
export const state: 'idle' | 'hurt' = machine.state;
machine.doEvent('hit', 3);
machine.doEvent('heal');
// @ts-expect-error There is no such event.
machine.doEvent('hti');
// @ts-expect-error The guard takes a number.
machine.doEvent('hit', 'hard');
// @ts-expect-error There is no such state to come from.
machine.addEvent('die', ['idle', 'hrut'], 'idle');
// @ts-expect-error Nor to go to.
machine.addEvent('die', 'idle', 'dead');
// @ts-expect-error Nor to give a hook.
machine.setOnEnter('dead', () => {});

const node = new SceneNode({ x: 1 });
tween(1, node, { skewX: 1 });
// @ts-expect-error A name is no number.
tween(1, node, { name: 1 });
// @ts-expect-error There is no such curve.
ease(tween(1, node, {}), 'quadin');
export const scenes: SceneLayer[] = [addCollider(node).node?.scene].filter((scene) => scene !== undefined);

const title: string = 'Quit?';
export const answer: Dialog<'No' | 'Yes'> = new Dialog({ title, choices: ['No', { text: 'Quit', value: 'Yes' }] });
export const echo: Dialog<string> = new Dialog({ title, choices: [title] });
// @ts-expect-error Only a string is its own text.
new Dialog({ title, choices: [1] });

// A field of the plain type takes a widget whose choices are literals.
export const language: DropDown = new DropDown('Language', ['English', 'Deutsch']);
export const level: ChoiceList = new ChoiceList('Level', ['Easy', 'Hard']);
// @ts-expect-error The choices still decide the values.
new DropDown('Language', ['English', 'Deutsch']).value = 'Latin';
