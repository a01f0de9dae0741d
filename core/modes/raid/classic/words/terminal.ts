import type { Terminal } from '../../../../game/ruleset';
import { CLASSIC } from './messages';
import type { Position, RaidSetup } from '../position';
import { fighterAt, rosterOf } from '../roster';

export const terminal: Terminal<Position, RaidSetup> = {
  // Everyone's state is part of the story, since it comes before the bosses' blows.
  status: () => [],
  question: ({ phase, actor }, { content }) =>
    phase === 'briefing'
      ? CLASSIC.askToBegin
      : CLASSIC.askForAction(fighterAt(rosterOf(content), actor)),
};
