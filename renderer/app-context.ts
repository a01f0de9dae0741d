import { useSelector } from '@xstate/react';
import { createContext, use, useMemo } from 'react';
import type { App, AppSnapshot } from '../core/app/app.machine';
import type { AppEvent, Dialog } from '../core/app/app.types';
import type { Scoreboard } from '../core/records/scores';

export const AppContext = createContext<App | undefined>(undefined);

function useAppActor(): App {
  const app = use(AppContext);
  if (!app) throw new Error('This part belongs inside the app.');
  return app;
}

export function useApp<Selected>(
  select: (snapshot: AppSnapshot) => Selected,
  isSame?: (one: Selected, other: Selected) => boolean,
): Selected {
  return useSelector(useAppActor(), select, isSame);
}

export function useSend(): (event: AppEvent) => void {
  return useAppActor().send;
}

export function useScores(): Scoreboard {
  const scores = useApp(({ context }) => context.scores);
  const shelf = useApp(({ context }) => context.shelf);
  return useMemo(() => ({ ...scores, shelf }), [scores, shelf]);
}

/** What the dialog of this kind is about. A closing dialog may be drawn once more, without one. */
export function useSubject<Kind extends Dialog['kind']>(
  kind: Kind,
): Extract<Dialog, { kind: Kind }> | undefined {
  return useApp(({ context: { subject } }) =>
    subject?.kind === kind ? (subject as Extract<Dialog, { kind: Kind }>) : undefined,
  );
}
