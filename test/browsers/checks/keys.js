import * as assert from 'uvu/assert';
import { CANVAS, keysHeard, started } from './helpers.js';

export function checkKeys(check) {
  check('keys work without a click, with text and modifiers', async (open) => {
    const page = await started(open);
    await page.press('w', 'ArrowUp');
    assert.equal(await keysHeard(page), [
      'KeyPressed KeyW',
      'KeyTyped w',
      'KeyReleased KeyW',
      'KeyPressed ArrowUp',
      'KeyReleased ArrowUp',
    ]);
    await page.press('Control+ArrowLeft');
    assert.is(await page.evaluate(() => String(spy.events[1])), 'KeyPressed(code: "ArrowLeft", ctrlKey)');
  });

  check('an HTML field has all of "wasd x", and the app gets no key', async (open) => {
    const page = await started(open, `${CANVAS}<input style="width: 100px; height: 40px">`);
    await page.click(50, 320);
    await page.press(...'wasd x'.split(''));
    assert.is(await page.evaluate(() => document.querySelector('input').value), 'wasd x');
    assert.equal(await keysHeard(page), []);
  });

  check('a focused scrolling box scrolls by the arrows, and the app gets none', async (open) => {
    const box = '<div tabindex="0" style="height: 80px; overflow: auto"><p style="height: 900px">Text</p></div>';
    const page = await started(open, CANVAS + box);
    await page.click(50, 340);
    await page.press('ArrowDown');
    await page.waitFor(() => document.querySelector('div').scrollTop > 0);
    assert.equal(await keysHeard(page), []);
  });

  check('a held Shift outlasts a move of the mouse and another key', async (open) => {
    const page = await started(open);
    await page.keyDown('Shift');
    await page.mouseMove(100, 100);
    await page.press('ArrowUp');
    await page.keyUp('Shift');
    assert.equal((await keysHeard(page)).slice(1), [
      'KeyPressed ArrowUp',
      'KeyReleased ArrowUp',
      'KeyReleased ShiftLeft',
    ]);
  });

  check('focus moving into a frame cancels a held key once', async (open) => {
    const page = await started(open, `${CANVAS}<iframe srcdoc="<input>"></iframe>`);
    await page.keyDown('ArrowLeft');
    await page.click(50, 400);
    await page.waitFor(() => spy.events.some(({ type }) => type === 'WindowLostFocus'));
    await page.click(50, 50);
    await page.keyUp('ArrowLeft');
    assert.equal(await keysHeard(page), ['KeyPressed ArrowLeft', 'KeyCancelled ArrowLeft']);
  });

  for (const hasMirror of [false, true]) {
    const setting = hasMirror ? 'with the accessibility mirror' : 'on a bare canvas';
    check(`a text field, a slider, a toggle and a dialog work by keyboard alone, ${setting}`, async (open) => {
      const page = await open({ html: '<canvas style="display: block; width: 800px; height: 600px"></canvas>' });
      await page.evaluate((mirror) => {
        window.app = new kit.Form(new hz.CanvasWindow('canvas'));
        if (mirror) hz.enableAccessibility(app);
        app.onDemand = true;
        app.run();
        return frames(2);
      }, hasMirror);
      const focusAfter = async (...keys) => {
        await page.press(...keys);
        return page.evaluate(async () => (await frames(2), hz.focusedNode(app)?.accessibleName));
      };
      assert.is(await focusAfter('Tab'), 'Name');
      assert.is(await focusAfter('w', 'a', 's', 'Backspace', 'ArrowLeft', ' ', 'Tab'), 'Volume');
      assert.is(await focusAfter('ArrowRight', 'Tab'), 'Music');
      assert.is(await focusAfter(' ', 'Tab'), 'Erase');
      assert.is(await focusAfter('Enter'), 'Yes');
      assert.is(await focusAfter('Tab', 'Enter'), 'Erase');
      assert.is(await focusAfter('Shift+Tab'), 'Music');
      const state = await page.evaluate(() => [
        app.name.text,
        app.volume.value > 0,
        hz.focusedNode(app).checked,
        app.answers,
      ]);
      assert.equal(state, ['w a', true, true, ['No']]);
    });
  }

  check('a click starts editing a text field, whose keys the game never hears', async (open) => {
    const page = await started(open);
    await page.evaluate(() => {
      window.field = new hz.TextField('Name', { x: 200, y: 100, onSubmit: (text) => (window.submitted = text) });
      app.pushLayer(new hz.SceneLayer()).root.addChild(field);
      app.run();
    });
    await page.click(200, 200);
    await page.waitFor(() => document.activeElement.localName === 'input');
    await page.press(...'wasd x'.split(''), 'Shift+ArrowLeft');
    assert.is(await page.waitFor(() => field.selectedText), 'x');
    await page.press('y', 'Enter');
    assert.is(await page.waitFor(() => window.submitted), 'wasd y');
    assert.equal(await keysHeard(page), []);
  });
}
