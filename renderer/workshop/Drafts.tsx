import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import Help from '~icons/game-icons/help';
import Folder from '~icons/game-icons/open-folder';
import type { DraftSource } from '../../core/app/workshop';
import { isFork } from '../../core/game/saves/save-merge';
import { piecesOf, type Shelf } from '../../core/records/shelf';
import { KIND_NAMES, type DraftSummary, type KindName } from '../../core/workshop/draft';
import { KINDS } from '../../core/workshop/kinds/kinds';
import type { Workshop } from '../../core/workshop/workshop.machine';
import { useApp } from '../app-context';
import { findDoor } from '../modes/registry';
import { CommandButton, Frame } from '../screens/Frame';
import { ListPage } from '../screens/ListPage';
import { Button } from '../ui/Button';
import { formatTime } from '../ui/dates';
import { MenuButton } from '../ui/MenuButton';
import { Waiting } from '../ui/Waiting';
import styles from './Drafts.module.css';

const BLURBS: Record<KindName, string> = {
  dungeon: 'Rooms and choices, with monsters, shops and secrets. A story has no fights.',
  world: 'A map to wander, with chests, puzzles, jokers and a goal.',
  raid: 'A party against bosses who keep to a script. Nothing is left to chance.',
};

function copiesOf(name: KindName, shelf: Shelf): { label: string; source: DraftSource }[] {
  const { mode, origins } = KINDS[name];
  const own = piecesOf(shelf, mode.id).flatMap((editions) => editions.slice(0, 1));
  return [
    ...origins.map(({ label, options }) => ({
      label,
      source: { from: 'copy', modeId: mode.id, options } as const,
    })),
    ...own.map((edition) => ({
      label: edition.title,
      source: { from: 'shelf', edition } as const,
    })),
  ];
}

interface WorkshopProps {
  readonly workshop: Workshop;
}

function Beginning({ workshop, kind }: WorkshopProps & { readonly kind: KindName }): ReactNode {
  const shelf = useApp(({ context }) => context.shelf);
  const door = findDoor(KINDS[kind].mode.id);
  const open = (source: DraftSource): void => workshop.send({ type: 'open', source });
  return (
    <section aria-label={`A ${kind}`} className={styles.beginning} style={{ '--hue': door?.hue }}>
      <span aria-hidden className={styles.emblem}>
        {door && <door.emblem />}
      </span>
      <h2>A {kind}</h2>
      <p>{BLURBS[kind]}</p>
      <Button look="primary" onPress={() => open({ from: 'template', kind })}>
        New {kind}
      </Button>
      {kind === 'dungeon' && (
        <Button
          title="A dungeon with no fights"
          onPress={() => open({ from: 'template', kind: 'story' })}
        >
          New story
        </Button>
      )}
      <MenuButton
        label={`Copy a ${kind}…`}
        items={() =>
          copiesOf(kind, shelf).map(({ label, source }) => ({ label, choose: () => open(source) }))
        }
      />
    </section>
  );
}

function Row({ workshop, draft }: WorkshopProps & { readonly draft: DraftSummary }): ReactNode {
  const { id, kind, title, editedAt, file, kept, isDeleted = false } = draft;
  const door = findDoor(KINDS[kind].mode.id);
  const [isAsking, setAsking] = useState(false);
  if (isAsking) {
    return (
      <li className={styles.row} style={{ '--hue': door?.hue }}>
        {door && <door.emblem aria-hidden />}
        <div role="alert">
          <h3>{title}</h3>
          <small>It will be erased with its pictures, and cannot be restored.</small>
        </div>
        <Button once onPress={() => workshop.send({ type: 'erase', id })}>
          Erase it
        </Button>
        <Button once autoFocus look="primary" onPress={() => setAsking(false)}>
          Keep it
        </Button>
      </li>
    );
  }
  return (
    <li className={styles.row} style={{ '--hue': door?.hue }}>
      {door && <door.emblem aria-hidden />}
      <div>
        <h3>{title}</h3>
        <small>
          {[
            `A ${kind}`,
            formatTime(editedAt),
            file?.name,
            kept && `the version “${kept.name}”`,
            isFork(id) && 'as edited on another computer',
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      {!isDeleted && (
        <Button onPress={() => workshop.send({ type: 'open', source: { from: 'drafts', id } })}>
          Open
        </Button>
      )}
      <Button
        once
        look="quiet"
        onPress={() => workshop.send({ type: 'mark', id, isDeleted: !isDeleted })}
      >
        {isDeleted ? 'Restore' : 'Delete'}
      </Button>
      {isDeleted && (
        <Button once look="quiet" onPress={() => setAsking(true)}>
          Remove for good
        </Button>
      )}
    </li>
  );
}

/** The workshop's first screen: ways to begin, and the drafts so far. */
export function Drafts({ workshop }: WorkshopProps): ReactNode {
  const drafts = useSelector(workshop, ({ context }) => context.drafts) ?? [];
  const isOpening = useSelector(workshop, (snapshot) => snapshot.matches('opening'));
  const rowsOf = (isDeleted: boolean): ReactNode[] =>
    drafts
      .filter((draft) => Boolean(draft.isDeleted) === isDeleted)
      .map((draft) => <Row key={draft.id} workshop={workshop} draft={draft} />);
  const kept = rowsOf(false);
  const deleted = rowsOf(true);
  return (
    <Frame title="Workshop" end={<CommandButton command="help" label="Help" icon={Help} />}>
      <ListPage>
        <p className={styles.lead}>
          Make a game of your own, play it as you write, and give it to a friend.
        </p>
        <div className={styles.beginnings}>
          {KIND_NAMES.map((kind) => (
            <Beginning key={kind} workshop={workshop} kind={kind} />
          ))}
        </div>
        <div className={styles.heading}>
          <h2>Your drafts</h2>
          {isOpening && <Waiting label="Opening" />}
          <Button
            icon={Folder}
            onPress={() => workshop.send({ type: 'open', source: { from: 'file' } })}
          >
            Open a file…
          </Button>
        </div>
        {kept.length === 0 && (
          <p className={styles.none}>Whatever you begin is kept here, at every change.</p>
        )}
        <ul aria-label="Drafts" className={styles.rows}>
          {kept}
        </ul>
        {deleted.length > 0 && (
          <details className={styles.deleted}>
            <summary>Deleted drafts ({deleted.length})</summary>
            <ul aria-label="Deleted drafts" className={styles.rows}>
              {deleted}
            </ul>
          </details>
        )}
      </ListPage>
    </Frame>
  );
}
