import { lazy, Suspense, type ReactNode } from 'react';
import { useApp, useSend } from '../../app-context';
import { findDoor, modeOptions } from '../../modes/registry';
import { ChoiceField } from '../../ui/fields';
import { Frame } from '../Frame';
import { ListPage } from '../ListPage';
import { GamePages } from './GamePages';

const TROPHIES = 'trophies';

/** Its pictures are many, so the hall does not wait for them. */
const TrophyPages = lazy(() => import('./TrophyPages'));

/** The trophies, and a page for each game. */
export function Chronicle(): ReactNode {
  const send = useSend();
  const chapter = useApp(({ context }) => context.chapter);
  return (
    <Frame title="Chronicle" hue={chapter ? findDoor(chapter)?.hue : undefined}>
      <ListPage>
        <ChoiceField
          label="Chapter"
          options={[{ value: TROPHIES, label: 'Trophies' }, ...modeOptions]}
          value={chapter ?? TROPHIES}
          onChange={(value) =>
            send({ type: 'turnPage', chapter: value === TROPHIES ? undefined : value })
          }
        />
        {chapter ? (
          <GamePages modeId={chapter} />
        ) : (
          <Suspense>
            <TrophyPages />
          </Suspense>
        )}
      </ListPage>
    </Frame>
  );
}
