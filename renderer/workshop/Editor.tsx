import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import UndoArrow from '~icons/game-icons/anticlockwise-rotation';
import RedoArrow from '~icons/game-icons/clockwise-rotation';
import Envelope from '~icons/game-icons/envelope';
import Help from '~icons/game-icons/help';
import Papers from '~icons/game-icons/papers';
import Scales from '~icons/game-icons/scales';
import Torn from '~icons/game-icons/scroll-unfurled';
import World from '~icons/game-icons/world';
import { findDoor } from '../modes/registry';
import { CommandButton, Frame } from '../screens/Frame';
import frame from '../screens/Frame.module.css';
import { Button } from '../ui/Button';
import { DialogHue } from '../ui/dialog-hue';
import type { Icon } from '../ui/icon';
import { isMac } from '../ui/key-names';
import { Board } from './Board';
import { useEditor, useEditorActor, useKind } from './editor-context';
import styles from './Editor.module.css';
import { focusField } from './form/sheet';
import { FileButton, Rivalry } from './OwnFile';
import { Page } from './Page';
import { Playtest } from './Playtest';
import { ProblemList } from './ProblemList';
import { Splitter } from './Splitter';
import { Find, Tally, Versions } from './Tools';
import { Trial } from './Trial';

const TextView = lazy(async () => ({ default: (await import('./TextView')).TextView }));

function BarButton(props: { label: string; icon: Icon; onPress: () => void }): ReactNode {
  const { label, ...rest } = props;
  return (
    <Button look="quiet" title={label} className={frame.command} {...rest}>
      <span>{label}</span>
    </Button>
  );
}

function Broken(): ReactNode {
  const { send } = useEditorActor();
  return (
    <div className={styles.broken}>
      <Torn aria-hidden />
      <h2>The forms are waiting</h2>
      <p>The text cannot be read as it stands. Nothing is lost: mend the problem below, or undo.</p>
      <Button onPress={() => send({ type: 'showText' })}>Show the text</Button>
    </div>
  );
}

type Drawer = 'find' | 'versions';

/** Ctrl+S writes the author's own file, or else says that there is nothing to save. Ctrl+F finds. */
function useAuthorsKeys(onFind: () => void): void {
  const editor = useEditorActor();
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (!(isMac ? event.metaKey : event.ctrlKey) || !['s', 'f'].includes(event.key)) return;
      event.preventDefault();
      if (event.key === 'f') return onFind();
      const text = 'Saved, as every change is. Share, Publish or Keep in a file gives you a file.';
      editor.send(
        editor.getSnapshot().context.draft.file
          ? { type: 'saveToFile' }
          : { type: 'notice', notice: { text, passing: true } },
      );
    };
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, [editor, onFind]);
}

const BOARD = <Board />;
const PAGE = <Page />;

function Desk({
  hasTrial,
  onTrial,
}: {
  readonly hasTrial: boolean;
  readonly onTrial: () => void;
}): ReactNode {
  const [drawer, setDrawer] = useState<Drawer>();
  const [hasMap, setHasMap] = useState(true);
  const [split, setSplit] = useState(42);
  const toggle = (wanted: Drawer): void => setDrawer(drawer === wanted ? undefined : wanted);
  const { send } = useEditorActor();
  const view = useEditor(({ value }) => value.view);
  const spot = useEditor(({ context }) => context.spot);
  const find = (): void => {
    send({ type: 'showForms' });
    toggle('find');
  };
  useAuthorsKeys(find);
  useEffect(() => {
    if (spot?.path) focusField(spot.path);
  }, [spot]);
  return (
    <div className={styles.desk}>
      <div className={styles.tools}>
        <div role="group" aria-label="View" className={styles.views}>
          <Button aria-pressed={view !== 'text'} onPress={() => send({ type: 'showForms' })}>
            Forms
          </Button>
          <Button aria-pressed={view === 'text'} onPress={() => send({ type: 'showText' })}>
            Text
          </Button>
          <Button look="quiet" aria-pressed={drawer === 'find'} onPress={find}>
            Find
          </Button>
          <Button
            look="quiet"
            aria-pressed={drawer === 'versions'}
            onPress={() => toggle('versions')}
          >
            Versions
          </Button>
          <Button look="quiet" onPress={() => setHasMap(!hasMap)}>
            {hasMap ? 'Hide map' : 'Show map'}
          </Button>
          <Button look="quiet" onPress={onTrial}>
            {hasTrial ? 'Hide trial' : 'Show trial'}
          </Button>
        </div>
        <Tally />
        <FileButton />
      </div>
      {drawer === 'find' && view === 'forms' && <Find />}
      {drawer === 'versions' && <Versions />}
      <Rivalry />
      {view === 'forms' && (
        <div
          className={styles.forms}
          data-split={hasMap || undefined}
          style={{ '--split': `${split}%` }}
        >
          {hasMap && BOARD}
          {hasMap && <Splitter label="Width of the map" at={split} onMove={setSplit} />}
          {PAGE}
        </div>
      )}
      {view === 'waiting' && <Broken />}
      {view === 'text' && (
        <div className={styles.text}>
          <Suspense>
            <TextView />
          </Suspense>
        </div>
      )}
      <Playtest />
      <ProblemList />
    </div>
  );
}

const TRIAL = <Trial />;

function Panes(): ReactNode {
  const [hasTrial, setHasTrial] = useState(true);
  const [split, setSplit] = useState(72);
  return (
    <div
      className={styles.editor}
      data-split={hasTrial || undefined}
      style={{ '--split': `${split}%` }}
    >
      <Desk hasTrial={hasTrial} onTrial={() => setHasTrial(!hasTrial)} />
      {hasTrial && <Splitter label="Width of the desk" at={split} onMove={setSplit} />}
      {hasTrial && TRIAL}
    </div>
  );
}

const DESK = <Panes />;

/** An open draft: its map and forms or its text, its problems, and the trial beside them. */
export function Editor({ onLeave }: { readonly onLeave: () => void }): ReactNode {
  const { send } = useEditorActor();
  const hue = findDoor(useKind().mode.id)?.hue;
  const title = useEditor(({ context }) => context.draft.title);
  const canUndo = useEditor(({ context }) => context.draft.done.length > 0);
  const canRedo = useEditor(({ context }) => context.draft.undone.length > 0);
  return (
    <Frame
      title="Workshop"
      subtitle={title}
      hue={hue}
      start={
        <>
          <BarButton label="Drafts" icon={Papers} onPress={onLeave} />
          <CommandButton command="undo" icon={UndoArrow} unavailable={!canUndo} />
          <CommandButton command="redo" icon={RedoArrow} unavailable={!canRedo} />
        </>
      }
      end={
        <>
          <BarButton label="Is it fair?" icon={Scales} onPress={() => send({ type: 'playtest' })} />
          <BarButton label="Publish" icon={World} onPress={() => send({ type: 'publish' })} />
          <BarButton label="Share" icon={Envelope} onPress={() => send({ type: 'share' })} />
          <CommandButton command="help" label="Help" icon={Help} />
        </>
      }
    >
      <DialogHue value={hue}>{DESK}</DialogHue>
    </Frame>
  );
}
