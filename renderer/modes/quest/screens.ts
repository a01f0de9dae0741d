import { quest } from '../../../core/quest/mode';
import type { Happening, Options, Position } from '../../../core/quest/position';
import type { Road } from '../../../core/quest/road';
import { questRules } from '../../../core/quest/ruleset';
import { STOP_GAMES } from '../../../core/quest/stops/games';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { presentationIn } from '../../game/presentation';
import type { Cue } from '../../ui/sound';
import { GAMES } from './games';
import { lookOfFind } from './looks';
import { Ways } from './Ways';
import { Screen } from './Screen';

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'inside') {
    const { game } = happening;
    return presentationIn(GAMES[game].screens, STOP_GAMES[game].rules).cue?.(happening.happening);
  }
  if (happening.type === 'stopEnded') return happening.isWon ? 'prize' : 'hurt';
  return happening.type === 'entered' ? 'step' : undefined;
}

const presentation: Presentation<Options, Road, Position, Happening> = {
  rules: questRules,
  Screen,
  partInHand: ({ position }) => (position.phase === 'stop' ? position.visit?.game : undefined),
  cue,
};

export const screens: ModeScreens<Options> = {
  mode: quest,
  presentations: { quest: presentation },
  parts: Object.values(GAMES).map((game) => game.screens),
  Ways,
  lookOfFind,
};
