import type { Command } from 'commander';
import { readSaveFile } from '../../../core/game/saves/import';
import { reviewGame, titleOf } from '../../../core/study/review';
import type { Mistake, Review } from '../../../core/study/schema';
import { counted } from '../../../core/game/words';
import { modes } from '../../../core/modes/registry';
import { outOption, resultTo, type Objection } from '../destination';
import { FileError } from '../failures';
import { accept, readFiles } from '../files';
import { inert, type Streams } from '../streams';

const NO_DECISIONS = 'Accuracy: not measured, as no move had anything at stake.';

/** A point is a hundredth of the scale, such as one per cent of the chance of winning. */
function points(amount: number): string {
  return counted(Math.round(100 * Math.abs(amount)), 'point');
}

function asJson({ accuracy, verdict, mistakes }: Review): string {
  return JSON.stringify({
    accuracy,
    verdict,
    mistakes: mistakes.map(({ at, played, best, cost, reason }) => ({
      move: at + 1,
      played: played.label,
      better: best.label,
      cost,
      reason,
    })),
  });
}

function describe(mistake: Mistake): string[] {
  const { grade, cost, played, best, reason } = mistake;
  return [
    '',
    `${titleOf(mistake)}: ${grade}, ${points(cost)}`,
    `  You played ${played.label}: ${played.figure}.`,
    `  Better was ${best.label}: ${best.figure}.`,
    `  ${reason}`,
  ];
}

function asText({ accuracy, decisions, verdict, cost, luck, mistakes }: Review): string[] {
  const rolls = `, and the rolls ${luck > 0 ? 'gave' : 'took'} ${points(luck)}`;
  const figures = [
    `Accuracy: ${accuracy}%, over ${counted(decisions, 'decision')}.`,
    `Your moves cost ${points(cost)}${Math.round(100 * luck) === 0 ? '' : rolls}.`,
  ];
  return [verdict, ...(decisions > 0 ? figures : [NO_DECISIONS]), ...mistakes.flatMap(describe)];
}

const unlessReview: Objection = ({ text }) =>
  /^\{"accuracy":|^.*\r?\nAccuracy: /.test(text) ? undefined : 'a file that is no review';

export function addReview(program: Command, streams: Streams): void {
  program
    .command('review')
    .summary('go over a saved game with the coach')
    .description('Gives the accuracy of a game, and every mistake with its reason.')
    .argument('<save>', 'an .emberhall file')
    .option('--json', 'print the review as one line of JSON')
    .addOption(outOption())
    .action(async (path: string, { json, out }: { json?: true; out?: string }) => {
      const handOver = await resultTo(out, unlessReview, streams);
      for (const file of await readFiles([path])) {
        const game = await accept(await readSaveFile(file, modes), streams.stderr);
        const coach = await game.rules.loadCoach?.();
        if (!coach) throw new FileError({ file: path, message: 'This game has no coach.' });
        const review = reviewGame(game, coach);
        await handOver(`${inert(json ? asJson(review) : asText(review).join('\n'))}\n`);
      }
    });
}
