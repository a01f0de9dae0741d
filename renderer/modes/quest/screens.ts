import { compact, lowerFirst } from 'es-toolkit';
import { finds } from '../../../core/quest/finds';
import { quest } from '../../../core/quest/mode';
import type { Happening, Options, Position } from '../../../core/quest/position';
import { buildOf, turningPointOf } from '../../../core/quest/recap';
import type { Road } from '../../../core/quest/road';
import { questRules } from '../../../core/quest/ruleset';
import { HERO_IDS, HEROES, heroKindOf } from '../../../core/quest/stock/heroes';
import { STOP_GAMES } from '../../../core/quest/stops/games';
import { HARDSHIPS, TIERS } from '../../../core/quest/tiers';
import { findsOn } from '../../../core/records/chronicle';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { presentationIn } from '../../game/presentation';
import type { Cue } from '../../ui/sound';
import { GAMES } from './games';
import { lookOfFind } from './looks';
import { Screen } from './Screen';
import { Ways } from './Ways';

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'inside') {
    const { game } = happening;
    return presentationIn(GAMES[game].screens, STOP_GAMES[game].rules).cue?.(happening.happening);
  }
  if (happening.type === 'stopEnded') return happening.step.isWon ? 'prize' : 'hurt';
  return happening.type === 'entered' ? 'step' : undefined;
}

const presentation: Presentation<Options, Road, Position, Happening> = {
  rules: questRules,
  Screen,
  partInHand: ({ position }) => (position.phase === 'stop' ? position.visit?.game : undefined),
  afterword({ position, setup }, scores) {
    const found = finds(position, setup);
    const known = findsOn(scores);
    const next = HERO_IDS.find(
      (id) =>
        heroKindOf(id).deed &&
        id !== setup.content.hero &&
        !found.includes(`quester:${id}`) &&
        !known.has(`quester:${id}`),
    );
    const lure =
      next && `To play as the ${HEROES[next].title}: ${lowerFirst(heroKindOf(next).deed ?? '')}`;
    const tier = position.phase === 'home' && TIERS.find((each) => each === setup.options.tier + 1);
    return compact([
      compact([turningPointOf(position, setup.content), buildOf(position)]).join(' '),
      compact([lure, tier && `Tier ${tier}: ${HARDSHIPS[tier]}`]).join(' '),
    ]).join('\n');
  },
  cue,
};

export const screens: ModeScreens<Options> = {
  mode: quest,
  presentations: { quest: presentation },
  parts: Object.values(GAMES).map((game) => game.screens),
  Ways,
  lookOfFind,
};
