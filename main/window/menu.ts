import { Menu, type MenuItemConstructorOptions as Item, type WebContents } from 'electron';
import { commandKey, isShortcut, type KeyChoices } from '../../core/keymap';
import { COMMANDS, type Command } from '../../core/shortcuts';
import { zoom } from './window-zoom';

const KNOWN_TO_MENUS = /^(\w+\+)*([!-~]|F\d+)$/;
const SEPARATOR: Item = { type: 'separator' };

/** The page handles their keys: an accelerator names a key of the US layout, which others lack. */
function zoomItems(page: WebContents): Item[] {
  const items = [
    ['zoomIn', 'Zoom In', '=', 'in'],
    ['zoomOut', 'Zoom Out', '-', 'out'],
    ['resetZoom', 'Actual Size', '0', 'reset'],
  ] as const;
  return items.map(([id, label, key, way]) => ({
    id,
    label,
    accelerator: `CmdOrCtrl+${key}`,
    registerAccelerator: false,
    click: () => zoom(page, way),
  }));
}

/** A plain key is left out: macOS would take it from every field. */
function acceleratorOf(choices: KeyChoices, command: Command): string | undefined {
  const key = commandKey(choices, command);
  return key && isShortcut(key) && KNOWN_TO_MENUS.test(key) ? key : undefined;
}

type Send = (command: Command) => void;

function template(page: WebContents, send: Send, choices: KeyChoices): Item[] {
  const item = (command: Command): Item => ({
    id: command,
    label: COMMANDS[command].label,
    accelerator: acceleratorOf(choices, command),
    // The page handles the key itself, because only it knows whether a field has the focus.
    registerAccelerator: false,
    click: () => send(command),
  });
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const isMac = process.platform === 'darwin';
  const appMenu: Item = {
    role: 'appMenu',
    submenu: [
      item('about'),
      SEPARATOR,
      item('settings'),
      SEPARATOR,
      ...roles('services', 'hide', 'hideOthers', 'unhide', 'quit'),
    ],
  };
  return [
    ...(isMac ? [appMenu] : []),
    {
      label: '&Game',
      submenu: [
        ...(['newGame', 'openFiles', 'openFolder', 'exportGame', 'backUp', 'restore'] as const).map(
          item,
        ),
        SEPARATOR,
        ...(isMac ? roles('close') : [item('settings'), SEPARATOR, ...roles('close', 'quit')]),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('undo'),
        item('redo'),
        SEPARATOR,
        ...roles('cut', 'copy', 'paste', 'selectAll'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...(
          [
            'hall',
            'today',
            'chronicle',
            'library',
            'deleted',
            'scores',
            'practice',
            'workshop',
            'coach',
          ] as const
        ).map(item),
        SEPARATOR,
        ...zoomItems(page),
        SEPARATOR,
        ...roles('togglefullscreen'),
      ],
    },
    ...(isMac ? roles('windowMenu') : []),
    {
      label: '&Help',
      role: 'help',
      submenu: isMac ? [item('help')] : [item('help'), item('about')],
    },
  ];
}

/** Gives a function that puts up the menu, and puts it up anew whenever its keys are others. */
export function menuFor(page: WebContents, send: Send): (choices: KeyChoices) => void {
  let shown: string | undefined;
  return (choices) => {
    const keys = JSON.stringify(choices.keys);
    if (keys === shown) return;
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(page, send, choices)));
    shown = keys;
  };
}
