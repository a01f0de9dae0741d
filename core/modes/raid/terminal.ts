import type { Terminal } from '../../game/mode';
import type { Position, RaidSetup } from './position';
import { fighterAt, rosterOf } from './roster';

export const terminal: Terminal<Position, RaidSetup> = {
  // Everyone's state is part of the story, since it comes before the bosses' blows.
  status: () => [],
  question: ({ phase, actor }, { content }) =>
    phase === 'briefing'
      ? 'Begin the battle? [Y/n]'
      : `Action for ${fighterAt(rosterOf(content), actor).name}:`,
};
