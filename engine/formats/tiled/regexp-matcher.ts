import type { Instruction } from './regexp-compiler.js';

/** For all the matches of one matcher. A usual file name takes fewer than 100 steps. */
const MAX_STEPS = 10_000_000;

/** Backtracks, but tries each choice only once at each position. So a match takes at most (program x text) steps. */
export class RegexpMatcher {
  #steps = 0;

  constructor(private readonly onTooSlow: () => never) {}

  /** Returns the text of each group in the first match, or undefined if there is none. */
  match(program: readonly Instruction[], text: string): string[] | undefined {
    const tried = new Set<number>();
    for (let start = 0; start <= text.length; start++) {
      const saved = this.#matchFrom(program, text, start, tried);
      if (saved) return [0, 2].map((slot) => text.slice(saved[slot], saved[slot + 1]));
    }
    return undefined;
  }

  /** Returns where the two groups start and end. */
  #matchFrom(program: readonly Instruction[], text: string, start: number, tried: Set<number>): number[] | undefined {
    const choices = [{ next: 0, at: start, saved: [0, 0, 0, 0] }];
    for (let choice = choices.pop(); choice; choice = choices.pop()) {
      let { next, at, saved } = choice;
      while (next < program.length) {
        if (++this.#steps > MAX_STEPS) this.onTooSlow();
        const instruction = program[next];
        if (instruction.kind === 'test') {
          instruction.regexp.lastIndex = at;
          if (!instruction.regexp.test(text)) break;
          at = instruction.regexp.lastIndex;
          next++;
        } else if (instruction.kind === 'split') {
          const state = at * program.length + next;
          if (tried.has(state)) break;
          tried.add(state);
          choices.push({ next: next + instruction.second, at, saved });
          next += instruction.first;
        } else if (instruction.kind === 'save') {
          saved = saved.with(instruction.slot, at);
          next++;
        } else next += instruction.by;
      }
      if (next === program.length) return saved;
    }
    return undefined;
  }
}
