import type { Game } from '../../../core/game/game';
import { isFinished } from '../../../core/game/situation';
import { say, type Line } from '../../../core/game/story';
import type { Input, Output } from '../streams';
import type { Display } from './display';
import { printedLines, questionOf, statusOf } from './forms';
import { printStory } from './page';
import { linePrompt, pipedPrompt } from './prompt';
import { readTyped, REQUESTS } from './typing';

function lastWord(game: Game): Line[] {
  const { rules, position, setup } = game;
  if (!isFinished(game)) return [say(questionOf(game))];
  const score = rules.score(position, setup);
  return score ? [say(`Score: ${score.label}`, 'heading')] : [];
}

/** A scrolling story and one line a move: how any game plays unless it has a display of its own. */
export function storyDisplay(input: Input, output: Output): Display {
  return {
    prompt: input.isTTY && output.isTTY ? linePrompt(input, output) : pipedPrompt(input),
    read: (line, game) => readTyped(line, game, REQUESTS),
    show(game, remarks) {
      const figures = statusOf(game).map((text) => say(text, 'status'));
      return printStory(output, [...remarks, ...printedLines(game), ...figures, ...lastWord(game)]);
    },
    refuse: (game, reason) => printStory(output, [say(reason, 'bad'), ...lastWord(game)]),
  };
}
