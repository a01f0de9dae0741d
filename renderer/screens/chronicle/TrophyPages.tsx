import { union } from 'es-toolkit';
import type { ReactNode } from 'react';
import { groupsOf } from '../../../core/groups';
import { TROPHIES, trophiesOn } from '../../../core/records/trophies';
import { useScores } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { GalleryCard } from '../../table/Gallery';
import { thingLook } from '../../table/look';
import { Page } from './Page';
import { TROPHY_PICTURES } from './trophy-pictures';

export default function TrophyPages(): ReactNode {
  const earned = new Set(trophiesOn(useScores()));
  return groupsOf(TROPHIES, ({ mode }) => mode).map((trophies) => {
    const door = findDoor(trophies[0].mode);
    const where = door?.title ?? 'The hall';
    const count = trophies.filter((one) => earned.has(one));
    return (
      <Page key={where} title={`${where}: ${count.length} of ${trophies.length}`} hue={door?.hue}>
        {union(count, trophies).map((trophy) => (
          <GalleryCard
            key={trophy.id}
            name={trophy.title}
            about={trophy.deed}
            look={thingLook(TROPHY_PICTURES[trophy.id], trophy.id)}
            isUnearned={!earned.has(trophy)}
          />
        ))}
      </Page>
    );
  });
}
