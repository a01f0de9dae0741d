import type { Command } from 'commander';
import { compact } from 'es-toolkit';
import { seek } from '../../../core/game/history';
import { readSaveFile } from '../../../core/game/saves/import';
import { counted, figure, listed } from '../../../core/game/words';
import { modes } from '../../../core/modes/registry';
import { MOST_LESSONS } from '../../../core/study/lessons';
import { variationsOf } from '../../../core/study/lines';
import { reviewGame, titleOf } from '../../../core/study/review';
import type { Lesson, Mistake, Review } from '../../../core/study/schema';
import { outOption, resultTo, type Objection } from '../destination';
import { FileError } from '../failures';
import { accept, readFiles } from '../files';
import { inert, type Output, type Streams } from '../streams';

const NO_DECISIONS = 'Accuracy: not measured, as no move had anything at stake.';

/** A point is a hundredth of the scale, such as one per cent of the chance of winning. */
function points(amount: number): string {
  return counted(Math.round(100 * Math.abs(amount)), 'point');
}

function asJson(
  { accuracy, verdict, mistakes, lessons, swings }: Review,
  lineOf: (mistake: Mistake) => string[],
): string {
  return JSON.stringify({
    accuracy,
    verdict,
    lessons: lessons
      .slice(0, MOST_LESSONS)
      .map(({ habit, advice, ats }) => ({ habit, advice, moves: ats.map((at) => at + 1) })),
    luck: swings.map(({ at, luck }) => ({ move: at + 1, cost: -luck })),
    mistakes: mistakes.map((mistake) => {
      const { at, played, best, cost, reason } = mistake;
      return {
        move: at + 1,
        played: played.label,
        better: best.label,
        cost,
        reason,
        line: lineOf(mistake),
      };
    }),
  });
}

function teach({ habit, advice, ats }: Lesson): string[] {
  return [
    '',
    `Lesson: ${habit} (${ats.length > 1 ? 'moves' : 'move'} ${listed(ats.map((at) => figure(at + 1)))})`,
    `  ${advice}`,
  ];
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

function asText({
  accuracy,
  decisions,
  verdict,
  cost,
  luck,
  mistakes,
  lessons,
  praise,
}: Review): string[] {
  const rolls = `, and the rolls ${luck > 0 ? 'gave' : 'took'} ${points(luck)}`;
  const figures = [
    `Accuracy: ${accuracy}%, over ${counted(decisions, 'decision')}.`,
    `Your moves cost ${points(cost)}${Math.round(100 * luck) === 0 ? '' : rolls}.`,
  ];
  return [
    verdict,
    ...(decisions > 0 ? figures : [NO_DECISIONS]),
    ...compact([praise?.text]),
    ...lessons.slice(0, MOST_LESSONS).flatMap(teach),
    ...mistakes.flatMap(describe),
  ];
}

/** A line that rewrites itself, and is gone at the end. Only a terminal is shown it. */
function progressOn(output: Output): (share: number) => void {
  return (share) => {
    if (output.isTTY)
      output.write(share < 1 ? `\rReviewing: ${Math.floor(100 * share)}%` : '\r\u001b[K');
  };
}

const unlessReview: Objection = ({ text }) =>
  /^\{"accuracy":|^.*\r?\nAccuracy: /.test(text) ? undefined : 'a file that is no review';

export function addReview(program: Command, streams: Streams): void {
  program
    .command('review')
    .summary('go over a saved game with the coach')
    .description('Gives the accuracy of a game, its lessons, and every mistake with its reason.')
    .argument('<save>', 'an .emberhall file')
    .option('--json', 'print the review as one line of JSON')
    .addOption(outOption())
    .action(async (path: string, { json, out }: { json?: true; out?: string }) => {
      const handOver = await resultTo(out, unlessReview, streams);
      for (const file of await readFiles([path])) {
        const game = await accept(await readSaveFile(file, modes), streams.stderr);
        const coach = await game.rules.loadCoach?.();
        if (!coach) throw new FileError({ file: path, message: 'This game has no coach.' });
        const review = reviewGame(game, coach, progressOn(streams.stderr));
        const lineOf = ({ at, played }: Mistake): string[] =>
          variationsOf(seek(game, at), coach, [played]).flatMap(({ steps }) =>
            steps.map(({ label }) => label),
          );
        await handOver(`${inert(json ? asJson(review, lineOf) : asText(review).join('\n'))}\n`);
      }
    });
}
