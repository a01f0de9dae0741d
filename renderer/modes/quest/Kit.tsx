import type { ReactNode } from 'react';
import { groupsOf } from '../../../core/groups';
import { giftsInGame, giftsInWords, type GameId } from '../../../core/quest/gifts';
import { giversIn, helpersIn, type Kit as Belongings } from '../../../core/quest/kit';
import { BOONS, FAMILIES, type BoonId } from '../../../core/quest/stock/boons';
import { Tokens, type TokenProps } from '../../table/Token';
import { lookOfGiver } from './looks';
/** What the hero has, or with `game`, the part of it that helps there. */
export function Kit({
  kit,
  game,
}: {
  readonly kit: Belongings;
  readonly game?: GameId;
}): ReactNode {
  const tokens = groupsOf(game ? helpersIn(kit, game) : giversIn(kit), ({ name }) => name).map(
    (givers): TokenProps => {
      const [giver] = givers;
      const family = giver.kind === 'boon' && FAMILIES[BOONS[giver.id as BoonId].family].name;
      const words = givers.flatMap(({ gifts }) =>
        game ? giftsInGame(gifts, game) : giftsInWords(gifts),
      );
      return {
        look: lookOfGiver(giver),
        name: family ? `${giver.name} (${family})` : giver.name,
        about: words.join(' ') || 'Fights beside you in raids.',
      };
    },
  );
  return <Tokens label="Companions and boons" tokens={tokens} />;
}
