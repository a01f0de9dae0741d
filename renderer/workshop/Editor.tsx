import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import UndoArrow from '~icons/game-icons/anticlockwise-rotation';
import RedoArrow from '~icons/game-icons/clockwise-rotation';
import Envelope from '~icons/game-icons/envelope';
import Help from '~icons/game-icons/help';
import Papers from '~icons/game-icons/papers';
import Scales from '~icons/game-icons/scales';
import Torn from '~icons/game-icons/scroll-unfurled';
import { findDoor } from '../modes/registry';
import { CommandButton, Frame } from '../screens/Frame';
import frame from '../screens/Frame.module.css';
import { Button } from '../ui/Button';
import { DialogHue } from '../ui/dialog-hue';
import type { Icon } from '../ui/icon';
import { Board } from './Board';
import { useEditor, useEditorActor, useKind } from './editor-context';
import styles from './Editor.module.css';
import { FileButton, Rivalry } from './OwnFile';
import { focusField } from './form/sheet';
import { Page } from './Page';
import { Playtest } from './Playtest';
import { ProblemList } from './ProblemList';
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

function Desk(): ReactNode {
  const { send } = useEditorActor();
  const view = useEditor(({ value }) => value.view);
  const spot = useEditor(({ context }) => context.spot);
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
        </div>
        <FileButton />
      </div>
      <Rivalry />
      {view === 'forms' && (
        <div className={styles.forms}>
          <Board />
          <Page />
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

const DESK = (
  <div className={styles.editor}>
    <Desk />
    <Trial />
  </div>
);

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
          <BarButton label="Share" icon={Envelope} onPress={() => send({ type: 'share' })} />
          <CommandButton command="help" label="Help" icon={Help} />
        </>
      }
    >
      <DialogHue value={hue}>{DESK}</DialogHue>
    </Frame>
  );
}
