import { createContext } from 'react';

/** For a list that drops down from a dialog, and is drawn outside it in turn. */
export const DialogHue = createContext<number | undefined>(undefined);
