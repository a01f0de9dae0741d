#!/usr/bin/env node
import { run } from '../out/cli/program.js';
import { openApp } from '../scripts/setup/open-app.mjs';

process.exitCode = await run(process.argv.slice(2), process, openApp);
