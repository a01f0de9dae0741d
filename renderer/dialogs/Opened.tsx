import type { ReactNode } from 'react';
import { fingerprint } from '../../core/content/fingerprint';
import type { SourceFile } from '../../core/content/source';
import { StarterContext } from '../game/starter';
import { findDoor, screensOf } from '../modes/registry';
import { Dialog } from './Dialog';

export function Opened({
  modeId,
  files,
}: {
  readonly modeId: string;
  readonly files: readonly SourceFile[];
}): ReactNode {
  const screens = screensOf(modeId);
  return (
    <Dialog title={`Open: ${screens.mode.title}`} hue={findDoor(modeId)?.hue} wide>
      {/* Files dropped on an open form start it afresh. */}
      <StarterContext key={fingerprint(files)} value={screens.mode}>
        {screens.Opened && <screens.Opened />}
      </StarterContext>
    </Dialog>
  );
}
