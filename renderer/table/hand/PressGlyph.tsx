import type { ReactNode } from 'react';
import { PRESS } from '../../input/gamepad/buttons';
import { usePad } from '../../input/gamepad/in-use';
import { KeyCap } from '../../ui/Button';

/** While a gamepad is in use, the button that presses whatever has the focus. */
export function PressGlyph({ className }: { readonly className: string | undefined }): ReactNode {
  return usePad(Boolean) && <KeyCap name={PRESS} className={className} />;
}
