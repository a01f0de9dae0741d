import { EVERYWHERE, type KeyTopic } from '../../core/keymap';
import { acceleratorOf, COMMANDS, type Command } from '../../core/shortcuts';

const commandRows = (Object.keys(COMMANDS) as Command[]).flatMap((command) => {
  const key = acceleratorOf(command);
  return key ? [[[key], COMMANDS[command].label.replace('…', '')] as const] : [];
});

/** A game's own keys are those of its help. */
export const APP_KEYS: KeyTopic = {
  id: EVERYWHERE,
  title: 'Everywhere',
  keys: [
    ...commandRows,
    [['/'], 'Type a command'],
    [['PageUp', 'PageDown'], 'Read the story back, and on'],
    [['1', '2', '3', '4', '5', '6', '7', '8', '9'], 'Choose by number'],
    [['?'], 'In a drill, a hint'],
    [['v'], 'In a drill, the answer'],
    [['x'], 'In a drill, skip'],
  ],
};

export const STUDY_KEYS: KeyTopic = {
  id: 'study',
  title: 'Study',
  keys: [
    [['ArrowLeft', 'ArrowRight'], 'Step by move'],
    [['ArrowUp', 'ArrowDown'], 'Step by mistake'],
    [['Home', 'End'], 'Go to the start or the end'],
    [['Space'], 'Run or pause'],
    [['f'], 'Find the better move'],
    [['p'], 'Play on from here'],
  ],
};
