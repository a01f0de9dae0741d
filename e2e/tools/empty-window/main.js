// What the benchmarks compare against: a window whose page changes one element at each key.
import { app, BrowserWindow } from 'electron';

const PAGE = `<main>0</main><script>onkeydown = () => document.body.firstChild.textContent++</script>`;

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 800 }).loadURL(`data:text/html,${PAGE}`));
