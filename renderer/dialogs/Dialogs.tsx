import { createElement, type ReactNode } from 'react';
import type { AppSnapshot } from '../../core/app/app.machine';
import type { Dialog as Subject } from '../../core/app/app.types';
import { useApp, useSubject } from '../app-context';
import { Problems } from '../ui/Problems';
import { About } from './About';
import { Assist } from './Assist';
import { ChooseMode } from './ChooseMode';
import { Dialog } from './Dialog';
import { FirstHint } from './FirstHint';
import { Help } from './Help';
import { Keys } from './Keys';
import { Opened } from './Opened';
import { Remove } from './Remove';
import { Rename } from './Rename';
import { Report } from './Report';
import { Settings } from './Settings';
import { Unsaved } from './Unsaved';

/** A dialog that is about something, which the chart keeps beside its state. */
function about<Kind extends Subject['kind']>(
  kind: Kind,
  draw: (subject: Extract<Subject, { kind: Kind }>) => ReactNode,
): () => ReactNode {
  return function OnSubject() {
    const subject = useSubject(kind);
    return subject && draw(subject);
  };
}

/** By the name of each one's state. */
const DIALOGS = {
  settings: Settings,
  keys: Keys,
  about: About,
  help: Help,
  chooseMode: ChooseMode,
  firstHint: FirstHint,
  opened: about('opened', ({ modeId, files }) => <Opened modeId={modeId} files={files} />),
  report: about('report', ({ game }) => <Report game={game} />),
  assist: about('assist', (spoiler) => <Assist spoiler={spoiler} />),
  remove: about('remove', ({ games }) => <Remove games={games} />),
  rename: about('rename', ({ summary }) => <Rename game={summary} />),
  problems: about('problems', ({ problems }) => (
    <Dialog title="Open">
      <Problems kind="faults" problems={problems} />
    </Dialog>
  )),
};

function openIn(snapshot: AppSnapshot): (() => ReactNode) | undefined {
  if (snapshot.matches({ window: 'unsaved' })) return Unsaved;
  const { dialog } = snapshot.value;
  if (dialog === 'none') return undefined;
  return DIALOGS[typeof dialog.open === 'string' ? dialog.open : 'assist'];
}

export function Dialogs(): ReactNode {
  const open = useApp(openIn);
  return open && createElement(open);
}
