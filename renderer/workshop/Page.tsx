import type { ReactNode } from 'react';
import { present } from '../../core/present';
import { fieldAt } from '../../core/workshop/fields';
import type { MapRules } from '../../core/workshop/kinds/kind';
import { duplicating } from '../../core/workshop/map-changes';
import type { Thing } from '../../core/workshop/names';
import { isElsewhere, pageAt } from '../../core/workshop/pages';
import { set } from '../../core/workshop/text/edits';
import { itemsOf, valueAt } from '../../core/workshop/values';
import { Button } from '../ui/Button';
import {
  useEditor,
  useEditorActor,
  useKind,
  usePiece,
  useProblems,
  useThings,
} from './editor-context';
import { EntryTools } from './form/EntryTools';
import { Contents } from './form/Form';
import styles from './form/form.module.css';
import { Faults } from './form/Row';
import { addressOf, SheetContext, type Sheet } from './form/sheet';
import { Points } from './Sides';
import { Wording } from './Wording';

function RoomTools({ room }: { readonly room: Thing }): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = usePiece();
  const { path, id } = room;
  const duplicate = (rules: MapRules): void => {
    const edit = duplicating(kind, rules, piece, room);
    send({ type: 'edit', edits: [edit], goTo: [...edit.path, 'name'] });
  };
  const first = [...path.slice(0, -1), 0];
  const canLead =
    path.at(-1) !== 0 && path.slice(0, -1).every((step) => typeof step !== 'number' || step === 0);
  return (
    <>
      <Button
        className={styles.small}
        onPress={() => send({ type: 'editStart', edits: [set(['trial', 'room'], id)] })}
      >
        Try from here
      </Button>
      {kind.map && (
        <Button look="quiet" className={styles.small} onPress={() => duplicate(present(kind.map))}>
          Duplicate
        </Button>
      )}
      {canLead && (
        <Button
          look="quiet"
          className={styles.small}
          onPress={() =>
            send({ type: 'edit', edits: [{ type: 'move', path, to: 0 }], goTo: first })
          }
        >
          Make it the start
        </Button>
      )}
    </>
  );
}

/** The form of whichever room, monster or other part is chosen. */
export function Page(): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = usePiece();
  const problems = useProblems();
  const { path, title, thing } = pageAt(
    kind,
    piece,
    useEditor(({ context }) => context.selected),
  );
  const field = fieldAt(kind.field, piece, path);
  const sheet: Sheet = {
    guide: kind,
    piece,
    problems,
    thing,
    things: useThings(),
    isElsewhere: (inner) => isElsewhere(kind, inner),
    edit: (...edits) => send({ type: 'edit', edits }),
    pick: (tagPath, word) => send({ type: 'pick', tagPath, word }),
    focus: (at) => send({ type: 'focus', path: at }),
  };
  const isPlayable = useEditor(({ context }) => context.content !== undefined);
  const isRoom = thing?.sort.noun === 'room';
  const list = path.slice(0, -1);
  return (
    <SheetContext value={sheet}>
      <section
        key={path.join()}
        aria-label="Form"
        data-path={addressOf(path)}
        tabIndex={-1}
        className={styles.page}
      >
        <header className={styles.top}>
          <h2>
            {thing && <small>{thing.sort.noun}</small>} {title}
          </h2>
          {isRoom && <RoomTools room={thing} />}
          {thing && (
            <EntryTools
              path={path}
              name={`this ${thing.sort.noun}`}
              count={itemsOf(valueAt(piece, list)).length}
              isFixed={isRoom}
              onMove={(to) => send({ type: 'select', path: [...list, to] })}
            />
          )}
        </header>
        {thing?.sort.noun === 'member' && <Points member={thing} />}
        <Faults path={path} />
        {path[0] === 'wording' ? (
          <Wording key={String(isPlayable)} />
        ) : (
          field && <Contents field={field} path={path} />
        )}
      </section>
    </SheetContext>
  );
}
