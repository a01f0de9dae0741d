import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { DialogHue } from '../ui/dialog-hue';
import styles from './Dialog.module.css';

interface DialogProps {
  readonly title: string;
  /** The hue of a mode's accent; a dialog is drawn outside the screen that opened it. */
  readonly hue?: number;
  readonly wide?: boolean;
  /** Its own buttons say what leaving it means, so it has none to close it. */
  readonly isQuestion?: boolean;
  readonly children: ReactNode;
}

/** The frame of the dialog that the chart has open. */
export function Dialog({ title, hue, wide, isQuestion, children }: DialogProps): ReactNode {
  const send = useSend();
  const onClose = (): void => send({ type: 'closeDialog' });
  return (
    <ModalOverlay
      isOpen
      onOpenChange={onClose}
      className={classes(styles.overlay)}
      style={{ '--hue': hue }}
    >
      <Modal className={classes(styles.modal, wide && styles.wide)}>
        <AriaDialog className={classes(styles.dialog)}>
          <div className={styles.top}>
            <Heading slot="title">{title}</Heading>
            {!isQuestion && (
              <Button look="quiet" keys={['Escape']} onPress={onClose}>
                Close
              </Button>
            )}
          </div>
          {/* Focusable, so that the keyboard can scroll it. */}
          <div className={styles.body} tabIndex={0} role="group" aria-label={title}>
            <DialogHue value={hue}>{children}</DialogHue>
          </div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
