import { createContext, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './Button';
import { classes } from './classes';
import styles from './Dialog.module.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** The hue of a mode's accent; a dialog is drawn outside the screen that opened it. */
  readonly hue?: number;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** For a list that drops down from a dialog, and is drawn outside it in turn. */
export const DialogHue = createContext<number | undefined>(undefined);

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, hue, wide, children }: DialogProps): ReactNode {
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
            <Button look="quiet" keys={['Escape']} onPress={onClose}>
              Close
            </Button>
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
