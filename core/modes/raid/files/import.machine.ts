// Sorts out the files that a player has opened: a whole raid, the parts of one, or logs.
import { uniqBy } from 'es-toolkit';
import { assertEvent, assign, fromPromise, raise, setup, type ActorRefFrom } from 'xstate';
import { refused, type Loaded, type Problem, type SourceFile } from '../../../content/source';
import type { ImportPorts } from '../../../game/mode';
import type { Scenario } from '../content/scenario';
import type { BossOrder } from './characters';
import { ROLES, sortFiles, type Role, type SortedFiles } from './sort';

interface Context {
  readonly files: readonly SourceFile[];
  /** What the player has said that each file in doubt is. */
  readonly answers: ReadonlyMap<SourceFile, Role | 'unknown'>;
  readonly sorted: SortedFiles;
  /** The player's file for a role, or `null` for none. */
  readonly picked: Partial<Record<Role, SourceFile | null>>;
  readonly order: BossOrder;
  /** Which of the whole raids is looked at, and what it holds. */
  readonly index: number;
  readonly whole?: Loaded<Scenario> | undefined;
  /** With the files that were added last. */
  readonly problems: readonly Problem[];
}

type ImportEvent =
  | { readonly type: 'add' | 'showLogs' | 'showRaid' | 'showParts' }
  | { readonly type: 'answer'; readonly file: SourceFile; readonly role: Role | 'unknown' }
  | { readonly type: 'pick'; readonly role: Role; readonly file: SourceFile | null }
  | { readonly type: 'order'; readonly order: BossOrder }
  | { readonly type: 'pickWhole'; readonly index: number };

export function hasParts(sorted: SortedFiles): boolean {
  return [...ROLES, 'doubtful' as const].some((role) => sorted[role].length > 0);
}

/** A file that is added again, after being mended, takes the place of its old self. */
function withAdded(
  { files: older, answers }: Context,
  added: readonly SourceFile[],
): Partial<Context> {
  const files = uniqBy([...added, ...older], ({ name }) => name);
  return { files, sorted: sortFiles(files, answers), index: 0 };
}

function failed(error: unknown): Problem {
  return { file: 'Open', message: `That failed. ${String(error)}` };
}

export function importChart(files: readonly SourceFile[], ports: ImportPorts) {
  return setup({
    types: { context: {} as Context, events: {} as ImportEvent },
    actors: {
      choose: fromPromise(() => ports.choose('files')),
      load: fromPromise<Loaded<Scenario>, SourceFile | undefined>(
        async ({ input, signal }) =>
          (input ? ports.load(input, signal) : refused()) as Promise<Loaded<Scenario>>,
      ),
    },
    guards: {
      hasWhole: ({ context }) => context.sorted.whole.length > 0,
      hasOnlyLogs: ({ context: { sorted } }) => sorted.log.length > 0 && !hasParts(sorted),
    },
    actions: {
      sortAgain: raise({ type: 'showRaid' }),
      answer: assign(({ context, event }) => {
        assertEvent(event, 'answer');
        const answers = new Map(context.answers).set(event.file, event.role);
        return { answers, sorted: sortFiles(context.files, answers) };
      }),
    },
  }).createMachine({
    id: 'raidImport',
    context: {
      files,
      answers: new Map(),
      sorted: sortFiles(files),
      picked: {},
      order: 'heal-first',
      index: 0,
      problems: [],
    },
    type: 'parallel',
    states: {
      view: {
        initial: 'sorting',
        on: { showRaid: '.sorting', showParts: '.parts', showLogs: '.logs' },
        states: {
          sorting: {
            always: [
              { guard: 'hasWhole', target: 'whole' },
              { guard: 'hasOnlyLogs', target: 'logs' },
              'parts',
            ],
          },
          whole: {
            entry: assign({ whole: undefined }),
            invoke: {
              src: 'load',
              input: ({ context }) => context.sorted.whole[context.index],
              onDone: { actions: assign({ whole: ({ event }) => event.output }) },
              onError: { actions: assign({ whole: ({ event }) => refused(failed(event.error)) }) },
            },
            on: {
              pickWhole: {
                target: 'whole',
                reenter: true,
                actions: assign({ index: ({ event }) => event.index }),
              },
            },
          },
          parts: {
            on: {
              answer: { actions: 'answer' },
              pick: {
                actions: assign({
                  picked: ({ context, event }) => ({ ...context.picked, [event.role]: event.file }),
                }),
              },
              order: { actions: assign({ order: ({ event }) => event.order }) },
            },
          },
          logs: {},
        },
      },
      chooser: {
        initial: 'closed',
        states: {
          closed: { on: { add: 'open' } },
          open: {
            invoke: {
              src: 'choose',
              onDone: {
                target: 'closed',
                actions: [
                  assign(({ context, event: { output } }) => ({
                    ...withAdded(context, output.files),
                    problems: output.problems,
                  })),
                  'sortAgain',
                ],
              },
              onError: {
                target: 'closed',
                actions: assign({ problems: ({ event }) => [failed(event.error)] }),
              },
            },
          },
        },
      },
    },
  });
}

export type RaidImport = ActorRefFrom<ReturnType<typeof importChart>>;
