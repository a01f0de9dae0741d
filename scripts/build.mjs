// npm runs this before it packs the project, and when it installs it from git.
import { ensureDependencies } from './setup/dependencies.mjs';
import { undoGlobalLink } from './setup/global-install.mjs';
import { build } from './setup/prepare.mjs';

undoGlobalLink();
ensureDependencies();
build();
