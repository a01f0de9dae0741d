import TreasureMap from '~icons/game-icons/treasure-map';
import Key from '~icons/game-icons/key';
import QuillInk from '~icons/game-icons/quill-ink';
import RollingDices from '~icons/game-icons/rolling-dices';
import Present from '~icons/game-icons/present';
import type { ModeHelp } from '../game/mode-screens';

export const WORKSHOP_HELP: ModeHelp = {
  lessons: [
    [
      TreasureMap,
      'Rooms',
      'Press a room on the map, or anything below it, to see its form. A + on the map builds a room, and so does "New room" under "Leads to". "More…" holds all else that a part can have.',
    ],
    [
      Key,
      'Shops and secrets',
      'A shop is a choice with a price that gives an item. A secret is a choice with "Only if". A new name for a monster, an item or an ending makes one, and renaming anything mends all that refers to it.',
    ],
    [
      QuillInk,
      'Words and pictures',
      'A text can hold *emphasis*, a figure such as {gp}, or a condition such as {has Key? this | that}. "Words" puts your own in place of the game’s, and "Backdrop" and "Own picture" change its looks.',
    ],
    [
      RollingDices,
      'The trial',
      'The trial plays what you write, and after each change makes your moves again. It is never saved or scored. "Is it fair?" has bots play, and marks the map with where they lost.',
    ],
    [
      Present,
      'Sharing',
      'Every change is kept at once, and can be undone. "Publish" makes a web page that anyone can play in a browser. "Share" writes a file that a friend drops on their window.',
    ],
  ],
  glossary: [],
  keys: [
    [['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'], 'On the map: go from room to room'],
    [['Shift+ArrowRight'], 'On the map: move the room, with any arrow'],
    [['Enter'], 'On the map: go to the room’s form'],
    [['ArrowDown'], 'In a field for a name: list the names'],
    [['Escape'], 'Leave a field; the game’s own keys then play the trial'],
  ],
};
