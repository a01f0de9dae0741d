import { feats, type Find } from '../../../game/finds';
import type { Setup } from '../../../game/setup';
import type { Campaign } from '../content/campaign';
import { findsBelow } from '../classic/finds';
import type { Position } from '../classic/position';
import { CALLINGS } from './choices';
import { HEROES } from './content/heroes';
import type { Options } from './options';

export function finds(position: Position, { content, options }: Setup<Options, Campaign>): Find[] {
  const isWon = position.phase === 'victory';
  const calling = CALLINGS.find((each) => HEROES[each].title === content.hero.title);
  return [
    ...findsBelow(position, content),
    ...feats({ [`tier-${options.descent ?? 0}`]: isWon, [`hero-${calling ?? ''}`]: isWon }),
  ];
}
