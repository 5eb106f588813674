import * as hz from 'hazel-web';

/** A screen with one of each widget, and a dialog that is awaited. */
export class Form extends hz.Application {
  answers = [];
  name = new hz.TextField('Name');
  volume = new hz.Slider('Volume');
  scene = new hz.SceneLayer({ name: 'Form' });

  constructor(window) {
    super(window);
    const ask = async () =>
      this.answers.push(await new hz.Dialog({ title: 'Sure?', choices: ['Yes', 'No'] }).open(this));
    const rows = Array.from({ length: 12 }, (_, index) => new hz.Button(`Level ${index + 1}`));
    const widgets = [
      this.name,
      this.volume,
      new hz.Toggle('Music'),
      new hz.Button('Erase', { onClick: () => void ask() }),
      new hz.Button('Buy', { enabled: false }),
      new hz.ScrollView(new hz.Column(rows), { width: 240, height: 140 }),
    ];
    this.pushLayer(this.scene).root.addChild(new hz.Column(widgets, { x: 400, y: 300 }));
  }
}
