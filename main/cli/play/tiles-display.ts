import { sumBy } from 'es-toolkit';
import type { Game } from '../../../core/game/game';
import { isFinished } from '../../../core/game/situation';
import { write, type Input, type Output } from '../streams';
import type { Display } from './display';
import { printedLines, questionOf, statusOf } from './forms';
import { painterFor, type Paint } from './page';
import { CTRL_Z, keyPrompt, pipedPrompt } from './prompt';
import { readTyped, REQUESTS, type Requests } from './typing';

/** From the 256-colour palette, for 2, 4, 8 and so on: parchment, ember, gold, then cooler. */
const TILE_COLOURS = [230, 223, 215, 209, 203, 167, 228, 227, 221, 220, 214, 150, 116, 111, 183];
const AFTER_ENDING = '(U)Undo (R)Restart (Q)Exit';
const TILES_REQUESTS: Requests = [
  ...REQUESTS,
  [CTRL_Z, 'undo'],
  ['u', 'undo'],
  ['r', 'restart'],
  ['restart', 'restart'],
];

function paintTiles(row: string, paint: Paint): string {
  return row.replace(/(?<=\|) *\d+ *(?=\|)/g, (cell) => {
    const colour = TILE_COLOURS[Math.log2(Number(cell)) - 1] ?? 255;
    return paint(cell, `1;38;5;16;48;5;${colour}`);
  });
}

function question(game: Game): string[] {
  return isFinished(game) ? [AFTER_ENDING] : questionOf(game).split('\n');
}

/** On a terminal, 2048 takes single keys and redraws its board in place. */
export function tilesDisplay(input: Input, output: Output): Display {
  const isLive = Boolean(input.isTTY && output.isTTY);
  const paint = painterFor(output);
  const board = (game: Game): string[] => statusOf(game).map((row) => paintTiles(row, paint));
  let drawn = 0;
  const draw = (...lines: string[]): Promise<void> => {
    const wipe = isLive && drawn > 0 ? `\r\x1b[${drawn}A\x1b[J` : '';
    drawn = sumBy(lines, (line) => line.split('\n').length);
    return write(output, `${wipe}${lines.join('\n')}\n`);
  };
  return {
    prompt: isLive ? keyPrompt(input) : pipedPrompt(input),
    read: (line, game) => readTyped(line, game, TILES_REQUESTS),
    // One arrow key too many must not cost the chance to undo, and an endless pipe must end.
    afterEnding: isLive ? 'ignore' : 'leave',
    show(game, remarks) {
      const news = [...remarks, ...printedLines(game)].map(({ text }) => text);
      const [above, below] = isLive ? [[], news] : [news, []];
      return draw(...above, ...board(game), ...question(game), ...below);
    },
    refuse: (game, reason) =>
      isLive ? draw(...board(game), ...question(game), reason) : draw(reason, ...question(game)),
  };
}
