import type { Game } from '../../../core/game/game';
import { isFinished } from '../../../core/game/outcome';
import { say, type Line } from '../../../core/game/story';
import type { Input, Output } from '../streams';
import type { Display } from './display';
import { printStory } from './page';
import { linePrompt, pipedPrompt } from './prompt';
import { readTyped, REQUESTS, worded } from './typing';

function lastWord(game: Game): Line[] {
  const { mode, position, setup } = game;
  if (!isFinished(game)) return [say(mode.terminal.question(position, setup))];
  const score = mode.score(position, setup);
  return score ? [say(`Score: ${score.label}`, 'heading')] : [];
}

/** A scrolling story and one line a move: how any game plays unless it has a display of its own. */
export function storyDisplay(input: Input, output: Output): Display {
  return {
    prompt: input.isTTY && output.isTTY ? linePrompt(input, output) : pipedPrompt(input),
    read: (line, game) => readTyped(line, game, REQUESTS),
    show(game, told) {
      const status = game.mode.terminal.status(game.position, game.setup);
      const figures = status.map((text) => say(text, 'status'));
      return printStory(output, [...worded(game.mode, told), ...figures, ...lastWord(game)]);
    },
    refuse: (game, reason) => printStory(output, [say(reason, 'bad'), ...lastWord(game)]),
  };
}
