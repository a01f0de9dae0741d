import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import Medal from '~icons/game-icons/medal';
import Padlock from '~icons/game-icons/padlock';
import { capitalised } from '../../../core/game/words';
import { medalFor, parText } from '../../../core/modes/raid/classic/par';
import type { BuiltIn } from '../../../core/modes/raid/content/built-in';
import { LADDER, lockOn, type Chapter } from '../../../core/modes/raid/content/ladder';
import { useStarter } from '../../game/starter';
import { Glossed } from '../../table/Glossed';
import { RouteMap, type Waypoint } from '../../table/RouteMap';
import styles from './Ladder.module.css';
import { MedalMark } from './Medals';
import { lookOfRaid } from './portraits';

export function RaidProgress({ raid: { id, par } }: { readonly raid: BuiltIn }): ReactNode {
  const { best } = useStarter().progressOf(id);
  const medal = best && medalFor(best.rank, par);
  return (
    <>
      <Glossed>{`Par: ${parText(par)}.`}</Glossed> {medal && <MedalMark medal={medal} />}
      {medal && best.assisted && ', with help'}
    </>
  );
}

function ChapterMap({
  chapter,
  next,
}: {
  readonly chapter: Chapter;
  readonly next: BuiltIn | undefined;
}): ReactNode {
  const { progressOf, start } = useStarter();
  const { title, blurb, raids } = chapter;
  const waypoints = raids.map((raid, place): Waypoint => {
    const { best, wins } = progressOf(raid.id);
    const medal = best && medalFor(best.rank, raid.par);
    const lock = lockOn(raid, progressOf);
    return {
      id: raid.id,
      next: compact([raids[place + 1]?.id]),
      x: (100 * (place + 0.5)) / raids.length,
      y: place % 2 === 0 ? 28 : 42,
      look: lock ? { icon: Padlock, hue: 70, isThing: true } : lookOfRaid(raid),
      standing: lock ? 'missed' : raid === next ? 'open' : wins > 0 ? 'passed' : 'ahead',
      name: raid.title,
      caption: medal ? (
        <>
          <Medal /> {capitalised(medal)}
          {best.assisted && ', with help'}
        </>
      ) : (
        raid === next && 'Next'
      ),
      reading: `${raid.title}. ${lock ? `${lock}.` : raid.blurb} Par: ${parText(raid.par)}.${medal ? ` ${capitalised(medal)}.` : ''}`,
      press: lock ? undefined : () => start({ options: { scenario: raid.id } }),
    };
  });
  const locks = compact(raids.map((raid) => lockOn(raid, progressOf)));
  const heading = `Chapter ${LADDER.indexOf(chapter) + 1}: ${title}`;
  const isShut = locks.length === raids.length;
  return (
    <div className={styles.chapter} data-shut={isShut || undefined}>
      <h2>
        {isShut && <Padlock role="img" aria-label="Locked" />} {heading}
      </h2>
      <p>
        {isShut
          ? locks[0]
          : `${blurb} Won ${raids.filter(({ id }) => progressOf(id).wins > 0).length} of ${raids.length}.`}
      </p>
      {!isShut && <RouteMap label={heading} waypoints={waypoints} className={styles.map} />}
    </div>
  );
}

/** The chapters, each as a road. */
export function Ladder({ next }: { readonly next: BuiltIn | undefined }): ReactNode {
  return LADDER.map((chapter) => <ChapterMap key={chapter.id} chapter={chapter} next={next} />);
}
