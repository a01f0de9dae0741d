import { Menu, type MenuItemConstructorOptions as Item, type WebContents } from 'electron';
import { acceleratorOf, COMMANDS, type Command } from '../core/shortcuts';

const ZOOMS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];
const SEPARATOR: Item = { type: 'separator' };

function zoomItems(page: WebContents): Item[] {
  const zoomTo = (factor: number | undefined): void => {
    if (factor) page.setZoomFactor(factor);
  };
  const zoomIn = (): void => zoomTo(ZOOMS.find((zoom) => zoom > page.getZoomFactor() + 0.01));
  const zoomOut = (): void => zoomTo(ZOOMS.findLast((zoom) => zoom < page.getZoomFactor() - 0.01));
  const alias = (key: string, click: () => void): Item => ({
    label: key,
    accelerator: `CmdOrCtrl+${key}`,
    visible: false,
    click,
  });
  return [
    // Electron's own item wants Plus, which needs Shift on most keyboards.
    { id: 'zoomIn', label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: zoomIn },
    { id: 'zoomOut', label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: zoomOut },
    { id: 'resetZoom', label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => zoomTo(1) },
    alias('Plus', zoomIn),
    alias('numadd', zoomIn),
    alias('numsub', zoomOut),
  ];
}

export function installMenu(page: WebContents, send: (command: Command) => void): void {
  const item = (command: Command): Item => ({
    id: command,
    label: COMMANDS[command].label,
    accelerator: acceleratorOf(command),
    // The page handles the key itself, because only it knows whether a field has the focus.
    registerAccelerator: false,
    click: () => send(command),
  });
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const isMac = process.platform === 'darwin';
  const appMenu: Item = {
    role: 'appMenu',
    submenu: [
      ...[item('about'), SEPARATOR, item('settings'), SEPARATOR],
      ...roles('services', 'hide', 'hideOthers', 'unhide', 'quit'),
    ],
  };
  const menu = Menu.buildFromTemplate([
    ...(isMac ? [appMenu] : []),
    {
      label: '&Game',
      submenu: [
        ...(['newGame', 'openFiles', 'openFolder', 'exportGame', 'backUp'] as const).map(item),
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
        ...(['hall', 'library', 'deleted', 'scores', 'practice', 'coach'] as const).map(item),
        ...[SEPARATOR, ...zoomItems(page), SEPARATOR, ...roles('togglefullscreen')],
      ],
    },
    ...(isMac ? roles('windowMenu') : []),
    {
      label: '&Help',
      role: 'help',
      submenu: isMac ? [item('help')] : [item('help'), item('about')],
    },
  ]);
  Menu.setApplicationMenu(menu);
}
