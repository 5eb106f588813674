// A game would load these lines from a file. They are trusted, so they are read as markup. `{name}` never is.

export const LINES = [
  'Hoo! So [i]you[/i] are [hero]{name}[/hero].[pause=0.4] Mind the step, and welcome to the [url=library][wave]Moonlit Library[/wave][/url].',
  'A reading ticket costs [b]3[/b] [img=coin], or one [img=gem] [rainbow]dream crystal[/rainbow]. [size=15]No refunds.[/size]',
  'And whatever you do,[pause=0.3] [shake][size=30][color=#f07178]never[/color][/size][/shake] open [url=book]the book that whispers[/url], [hero]{name}[/hero].',
  'That is all.[pause=0.3] [s]Go away.[/s] [hop]Happy reading![/hop] [pulse][img=gem][/pulse]',
];

/** What each link tells of. */
export const NOTES: Record<string, string> = {
  library: 'It opens at dusk. Its shelves hold every book that was begun and never finished.',
  book: 'Third shelf, black cover. It knows the ending of every story, and it will tell you.',
};
