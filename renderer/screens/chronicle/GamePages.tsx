import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { nameAmong, type Collection } from '../../../core/game/finds';
import { countFound, findsOn } from '../../../core/records/chronicle';
import { tablesOf } from '../../../core/records/scores';
import { useApp, useScores, useSend } from '../../app-context';
import { screensOf } from '../../modes/registry';
import { CardBack, GalleryCard } from '../../table/Gallery';
import { SwitchField } from '../../ui/fields';
import { Accuracy } from './Accuracy';
import { BestTen } from './BestTen';
import { Habits } from './Habits';
import { Page } from './Page';
import { Results } from './Results';

function Finds({
  modeId,
  collection,
}: {
  readonly modeId: string;
  readonly collection: Collection;
}): ReactNode {
  const scores = useScores();
  const { noun, items } = collection;
  const entries = items.map((item) => ({ item, name: nameAmong(item, findsOn(scores)) }));
  return (
    <Page title={`${countFound(collection, scores)} of ${items.length} ${noun[1]}`}>
      {partition(entries, ({ name }) => name !== undefined)
        .flat()
        .map(({ item, name }) =>
          name ? (
            <GalleryCard
              key={item.find}
              look={screensOf(modeId).lookOfFind(item)}
              name={name}
              about={item.about}
            />
          ) : (
            <CardBack key={item.find} />
          ),
        )}
    </Page>
  );
}

/** A game's best scores, its trend and its finds. */
export function GamePages({ modeId }: { readonly modeId: string }): ReactNode {
  const send = useSend();
  const scores = useScores();
  const withAssisted = useApp(({ context }) => context.settings.showAssistedScores);
  const tables = tablesOf(scores, modeId);
  return (
    <>
      {tables.length > 0 ? (
        <SwitchField
          label="Show assisted"
          value={withAssisted}
          onChange={(showAssistedScores) =>
            send({ type: 'changeSettings', change: { showAssistedScores } })
          }
        />
      ) : (
        <p>
          No scores yet. Your best ten will stand here, and deleting a game never removes its score.
        </p>
      )}
      {tables.map((table) => (
        <BestTen key={table.variant.key} table={table} withAssisted={withAssisted} />
      ))}
      <Results mode={modeId} />
      <Habits mode={modeId} />
      <Accuracy mode={modeId} withAssisted={withAssisted} />
      {screensOf(modeId)
        .mode.collections?.()
        .map((collection) => (
          <Finds key={collection.noun[1]} modeId={modeId} collection={collection} />
        ))}
    </>
  );
}
