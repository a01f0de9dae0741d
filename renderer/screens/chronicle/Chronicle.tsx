import { lazy, Suspense, useState, type ReactNode } from 'react';
import { nameAmong, type Collection } from '../../../core/game/finds';
import { countFound, findsOn } from '../../../core/records/chronicle';
import { useScores } from '../../app-context';
import { findDoor, modeOptions, screensOf } from '../../modes/registry';
import { ChoiceField } from '../../ui/fields';
import { Frame } from '../Frame';
import { ListPage } from '../ListPage';
import { Entry, Page } from './Page';

const TROPHIES = 'trophies';
const TrophyPages = lazy(() => import('./TrophyPages'));

function CollectionPage({ collection }: { readonly collection: Collection }): ReactNode {
  const scores = useScores();
  const { noun, items } = collection;
  const entries = items
    .map((item) => ({ ...item, name: nameAmong(item, findsOn(scores)) }))
    .sort((one, other) => Number(!one.name) - Number(!other.name));
  return (
    <Page title={`${countFound(collection, scores)} of ${items.length} ${noun[1]}`}>
      {entries.map(({ find, name, about }) => (
        <Entry key={find} name={name} about={name && about} isFound={name !== undefined} />
      ))}
    </Page>
  );
}

export function Chronicle(): ReactNode {
  const [topic, setTopic] = useState(TROPHIES);
  const topics = [{ value: TROPHIES, label: 'Trophies' }, ...modeOptions];
  return (
    <Frame title="Chronicle" subtitle="All that you have found" hue={findDoor(topic)?.hue}>
      <ListPage>
        <ChoiceField label="Chapter" options={topics} value={topic} onChange={setTopic} />
        {topic === TROPHIES ? (
          <Suspense>
            <TrophyPages />
          </Suspense>
        ) : (
          screensOf(topic)
            .mode.collections?.()
            .map((collection) => (
              <CollectionPage key={collection.noun[1]} collection={collection} />
            ))
        )}
      </ListPage>
    </Frame>
  );
}
