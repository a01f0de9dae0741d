import { worded } from '../../../core/messages/wording';
import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import { levelOf, sheetOf } from '../../../core/modes/dungeon/classic/hero';
import { talliesInWords } from '../../../core/modes/dungeon/classic/words/battle-words';
import { SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import { inUnits, signed } from '../../../core/modes/dungeon/classic/words/power-words';
import { Facts, type FighterProps } from '../../table/Fighter';
import type { GameProps } from './dungeon-game';
import { lookOfHero } from './looks';
import { tally } from './tally';

/** In a fight its card tells of the fight, and otherwise of the journey. */
export function heroOf({ position, setup, happened }: GameProps['game']): FighterProps {
  const { hero } = position;
  const campaign = setup.content;
  const { ap, dp } = sheetOf(hero, campaign);
  const { taken, healed, gold } = tally(happened);
  const level = levelOf(hero.xp, campaign);
  const nextLevel = campaign.levels[level - 1];
  const { title } = campaign.hero;
  const bout = position.fight && supposing(position, campaign);
  const most = bout?.sides.kit.mostFocus;
  const strikes = happened.some((each) => each.type === 'struck' && !each.monster);
  return {
    look: lookOfHero(campaign),
    name: setup.options.name,
    healthLabel: 'Your health',
    health: hero.hp,
    fullHealth: hero.maxHp,
    jolt: { lost: taken, healed, strikes, word: gold !== 0 && worded(signed(gold, 'GP'), setup) },
    children: (
      <>
        <Facts facts={[inUnits(ap, 'AP'), inUnits(dp, 'DP'), inUnits(hero.gp, 'GP')]} />
        {bout ? (
          <Facts
            facts={[
              most && SCREEN.focus({ amount: bout.focus, most }),
              ...talliesInWords(bout).ofHero,
            ]}
          />
        ) : (
          <Facts
            facts={[
              title ? SCREEN.titledLevel({ title, level }) : SCREEN.level({ level }),
              nextLevel && SCREEN.toLevel({ amount: nextLevel.xp - hero.xp }),
            ]}
          />
        )}
      </>
    ),
  };
}
