import type { History } from '../../../core/game/history';
import { isFinished } from '../../../core/game/outcome';
import { say, type Line } from '../../../core/game/story';
import type { Input, Output } from '../streams';
import { REQUESTS, type Desk } from './desk';
import { printStory } from './page';
import { linePrompt, pipedPrompt } from './prompt';

function lastWord(game: History): Line[] {
  const { mode, position, setup } = game;
  if (!isFinished(game)) return [say(mode.terminal.question(position, setup))];
  const score = mode.score(position, setup);
  return score ? [say(`Score: ${score.label}`, 'heading')] : [];
}

/** A scrolling story and one line a move: how any game plays unless it has a desk of its own. */
export function storyDesk(input: Input, output: Output): Desk {
  return {
    prompt: input.isTTY && output.isTTY ? linePrompt(input, output) : pipedPrompt(input),
    requests: new Map(REQUESTS),
    show(game, told) {
      const status = game.mode.terminal.status(game.position, game.setup);
      const figures = status.map((text) => say(text, 'status'));
      return printStory(output, [...told, ...figures, ...lastWord(game)]);
    },
    refuse: (game, reason) => printStory(output, [say(reason, 'bad'), ...lastWord(game)]),
  };
}
