import { quest } from '../../../core/quest/mode';
import type { Happening, Options, Position } from '../../../core/quest/position';
import type { Road } from '../../../core/quest/road';
import type { ModeScreens } from '../../game/mode-screens';
import type { Cue } from '../../ui/sound';
import { GAMES } from './games';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'inside') return GAMES[happening.game].screens.cue(happening.happening);
  if (happening.type === 'stopEnded') return happening.isWon ? 'prize' : 'hurt';
  return happening.type === 'entered' ? 'step' : undefined;
}

export const screens: ModeScreens<Options, Road, Position, Happening> = {
  mode: quest,
  parts: Object.values(GAMES).map((game) => game.screens),
  wideForm: true,
  Screen,
  NewGame,
  cue,
};
