import type { ReactNode } from 'react';
import { worded } from '../../../core/messages/wording';
import { isCharted } from '../../../core/modes/dungeon/classic/routes';
import { whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { SCREEN, STORY } from '../../../core/modes/dungeon/classic/words/messages';
import { endingOf, placeOf } from '../../../core/modes/dungeon/content/atlas';
import { isStory } from '../../../core/modes/dungeon/content/story';
import { Dice } from '../../table/Dice';
import { Vista } from '../../table/Vista';
import type { GameProps } from './dungeon-game';
import { DungeonMap } from './DungeonMap';
import { FloorMap } from './FloorMap';
import { hueOfLight } from './looks';
import { pictureOfPlace } from './pictures';
import { rollsIn } from './tally';

/** The room that the hero is in, outside a fight. */
export function Place({ game }: GameProps): ReactNode {
  const { position, setup, happened } = game;
  const campaign = setup.content;
  const place = whereabouts(position, campaign);
  const { dungeon, depth, number } = place;
  const { room } = placeOf(campaign, position.room);
  const icon = pictureOfPlace(position, campaign);
  const isOpen = isCharted(position, campaign);
  return (
    <>
      <Vista
        look={icon && { icon, hue: hueOfLight(dungeon.light) }}
        name={worded(
          (position.ending ? endingOf(campaign, position.ending).title : room.name) ?? place.name,
          setup,
        )}
        within={
          isStory(campaign)
            ? undefined
            : worded(
                isOpen
                  ? STORY.floor({ depth, name: dungeon.name })
                  : SCREEN.room({ depth, number }),
                setup,
              )
        }
      />
      {rollsIn(happened).length > 0 && !happened.some(({ type }) => type === 'slew') && (
        <Dice rolls={rollsIn(happened)} />
      )}
      {isOpen ? <FloorMap game={game} /> : !isStory(campaign) && <DungeonMap game={game} />}
    </>
  );
}
