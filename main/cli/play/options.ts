import { Option } from 'commander';
import * as z from 'zod';
import { optionsSchemaOf, type Mode } from '../../../core/game/mode';
import { folded, listed } from '../../../core/game/words';
import { UsageError } from '../failures';

interface Setting {
  readonly type?: string;
  readonly enum?: readonly (string | number | boolean)[];
  readonly default?: string | number | boolean;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** A mode's options, read from its schema, so that a new option is a flag with no more ado. */
function settingsOf(mode: Mode): Map<string, Setting> {
  const { properties = {} } = z.toJSONSchema(optionsSchemaOf(mode), { io: 'input' });
  return new Map(Object.entries(properties as Record<string, Setting>));
}

function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function describe({ enum: choices, default: usual, minimum, maximum }: Setting): string {
  const allowed = choices
    ? listed(choices.map(String), 'or')
    : maximum
      ? `${minimum ?? 0} to ${maximum}`
      : 'your own';
  return usual === undefined ? allowed : `${allowed} (default: ${String(usual)})`;
}

/** One flag for each name that any mode gives an option. */
export function optionFlags(modes: readonly Mode[]): Option[] {
  const uses = new Map<string, string[]>();
  for (const mode of modes) {
    for (const [key, setting] of settingsOf(mode)) {
      uses.set(key, [...(uses.get(key) ?? []), `${mode.id}: ${describe(setting)}`]);
    }
  }
  return [...uses].map(([key, lines]) => new Option(`${flagOf(key)} <${key}>`, lines.join('\n')));
}

function valueOf(typed: string, flag: string, { type, enum: choices }: Setting): unknown {
  if (!choices) return type === 'string' ? typed : Number(typed);
  const choice = choices.find((candidate) => folded(String(candidate)) === folded(typed));
  if (choice !== undefined) return choice;
  throw new UsageError(`${flag} must be ${listed(choices.map(String), 'or')}, not "${typed}".`);
}

/** Turns what was typed after each flag into the mode's options. */
export function optionsFor(mode: Mode, flags: Readonly<Record<string, string>>): unknown {
  const settings = settingsOf(mode);
  const chosen = Object.entries(flags).map(([key, typed]) => {
    const setting = settings.get(key);
    if (!setting) throw new UsageError(`${mode.id} has no ${flagOf(key)}.`);
    return [key, valueOf(typed, flagOf(key), setting)] as const;
  });
  const { data: options, error } = optionsSchemaOf(mode).safeParse(Object.fromEntries(chosen));
  const [issue] = error?.issues ?? [];
  if (issue) throw new UsageError(`${flagOf(String(issue.path[0]))}: ${issue.message}.`);
  return options;
}
