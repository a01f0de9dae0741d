import { compact, lowerFirst } from 'es-toolkit';
import { worded } from '../../../../core/messages/wording';
import { builtInOf, medalOf, parOf, termsOf } from '../../../../core/modes/raid/classic/par';
import type { Happening, Options, Position } from '../../../../core/modes/raid/classic/position';
import { classic } from '../../../../core/modes/raid/classic/ruleset';
import type { Scenario } from '../../../../core/modes/raid/content/scenario';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { GameReport } from '../report/GameReport';
import { Screen } from '../table/Screen';

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'attack') return happening.amount > 0 ? 'hit' : 'block';
  const cues: Partial<Record<Happening['type'], Cue>> = {
    heal: 'heal',
    defend: 'block',
    wasted: 'miss',
    fell: 'fall',
  };
  return cues[happening.type];
}

export const presentation: Presentation<Options, Scenario, Position, Happening> = {
  rules: classic,
  Screen,
  report: { title: 'Battle report', Body: GameReport },
  cue,
  afterword({ position, setup }) {
    const idea = builtInOf(setup)?.idea;
    const par = parOf(setup);
    const medal = medalOf(position, setup);
    return compact([
      idea && `The idea: ${idea}`,
      par &&
        medal &&
        medal !== 'gold' &&
        `For gold: ${lowerFirst(worded(termsOf('gold', par), setup))}.`,
    ]).join(' ');
  },
  // Only a last stand is meant to be lost.
  isCreditable: ({ position, setup }) =>
    position.phase === 'victory' || 'bossHp' in (parOf(setup) ?? {}),
};
