import { Argument, InvalidArgumentError, type Command } from 'commander';
import * as z from 'zod';
import { checked, DamagedError } from '../../../core/game/saves/stored';
import { listed } from '../../../core/game/words';
import { cellSchema, isStuck, rowsOf, slide, type Board } from '../../../core/modes/2048/board';
import { analyse } from '../../../core/modes/2048/coach/search/analyse';
import { SIZES } from '../../../core/modes/2048/position';
import { FileError } from '../failures';
import { linesOf, print, type Streams } from '../streams';

/** The order of the keys in each line printed. */
const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
const USUAL_DEPTH = 3;
const GREATEST_DEPTH = 999;

function isSquare(rows: readonly unknown[][]): boolean {
  return SIZES.some((size) => [rows, ...rows].every(({ length }) => length === size));
}

const lineSchema = z.object({
  board: z
    .array(z.array(cellSchema))
    .refine(isSquare, `a board is a square of ${listed(SIZES.map(String), 'or')} rows`),
  depth: z.int().min(0).max(GREATEST_DEPTH).optional(),
});

function readLine(text: string, line: number): z.infer<typeof lineSchema> {
  try {
    return checked(lineSchema, JSON.parse(text));
  } catch (error) {
    const cause = error instanceof DamagedError ? error.message : 'This line is not JSON';
    throw new FileError({ file: 'stdin', line, message: `${cause}.` });
  }
}

function report(board: Board, depth: number): object {
  const { best = null, values, depthReached } = analyse(board, depth);
  const slides = DIRECTIONS.map((direction) => {
    const { board: slid, gained, moved } = slide(board, direction);
    return [direction, { board: rowsOf(slid), gained, moved, value: values[direction] }] as const;
  });
  const moves = { board: rowsOf(board), ...Object.fromEntries(slides), over: isStuck(board) };
  return depth === 0 ? moves : { ...moves, best, depthReached };
}

function parseDepth(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= GREATEST_DEPTH) return Number(typed);
  throw new InvalidArgumentError(`A depth is a whole number from 0 to ${GREATEST_DEPTH}.`);
}

export function addAnalyse(program: Command, { stdin, stdout }: Streams): void {
  program
    .command('analyse')
    .summary('find the best move on 2048 boards')
    .description(
      'Reads JSON lines with a "board" from stdin, and prints what each move does to it.',
    )
    .addArgument(new Argument('<game>', 'the game to analyse').choices(['2048']))
    .option('--depth <rounds>', 'how far to look ahead; 0 only slides', parseDepth, USUAL_DEPTH)
    .action(async (_game: string, { depth }: { depth: number }) => {
      let number = 0;
      for await (const line of linesOf(stdin)) {
        number++;
        const text = line.trim();
        if (!text) continue;
        const asked = readLine(text, number);
        await print(stdout, JSON.stringify(report(asked.board.flat(), asked.depth ?? depth)));
      }
    });
}
