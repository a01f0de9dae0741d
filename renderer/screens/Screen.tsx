import { isEqual } from 'es-toolkit';
import { createElement, type ReactNode } from 'react';
import type { AppSnapshot } from '../../core/app/app.machine';
import type { Workshop } from '../../core/workshop/workshop.machine';
import { useApp } from '../app-context';
import { workshopScreen } from '../workshop-loader';
import { Chronicle } from './chronicle/Chronicle';
import { Hall } from './hall/Hall';
import { Library } from './library/Library';
import { Play } from './play/Play';
import { Puzzles } from './puzzles/Puzzles';
import { Room } from './room/Room';
import { Mistakes } from './study/Mistakes';
import { Study } from './study/Study';
import { Today } from './today/Today';

type ScreenState = AppSnapshot['value']['screen'];

function Page({
  state,
}: {
  readonly state: Extract<ScreenState, { page: unknown }>['page'];
}): ReactNode {
  if (state === 'hall') return <Hall />;
  if (state === 'today') return <Today />;
  if (state === 'puzzles') return <Puzzles />;
  if (state === 'room') return <Room />;
  return <Library showsDeleted={state.library === 'deleted'} />;
}

export function Screen(): ReactNode {
  const state = useApp(({ value }) => value.screen, isEqual);
  const workshop = useApp(({ context }) => context.workshop as Workshop | undefined);
  const session = useApp(({ children }) => children.session);
  if (typeof state === 'string') return null;
  if ('page' in state) return <Page state={state.page} />;
  if ('chronicle' in state) return state.chronicle === 'reading' && <Chronicle />;
  if ('mistakes' in state) return <Mistakes />;
  if ('workshop' in state) return workshop && createElement(workshopScreen(), { workshop });
  const InSession = 'playing' in state ? Play : Study;
  return session && <InSession key={session.sessionId} session={session} />;
}
