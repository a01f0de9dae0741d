appId: app.emberhall.desktop
artifactName: emberhall-${version}-${arch}.${ext}

# Every library is bundled into out/, so nothing else goes in.
files:
  - out/{main,preload,renderer,cli,player}/**
  - '!**/*.stamp'
  - '!**/node_modules'
extraResources:
  - LICENSE
  - { from: node_modules/@fontsource/cinzel/LICENSE, to: licences/Cinzel.txt }
  - { from: node_modules/@fontsource-variable/literata/LICENSE, to: licences/Literata.txt }
  - { from: out/renderer/licences.md, to: licences/window.md }
  - { from: out/cli/licences.md, to: licences/command-line.md }
npmRebuild: false
electronLanguages: [en-US, en]
publish: null

# The .deb takes these from here too. On Windows the name is a key in the registry.
fileAssociations:
  - ext: emberhall
    name: Emberhall.Game
    description: Emberhall game
    mimeType: application/x-emberhall-game
    role: Viewer
  - ext: emberhall-backup
    name: Emberhall.Backup
    description: Emberhall backup
    mimeType: application/x-emberhall-backup
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The app has no cookies, and encrypting none would still ask for the player's keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

linux:
  # The .deb is made from the unpacked folder by scripts/packaging/deb.ts, which downloads no tools.
  target: dir
  executableName: emberhall
  category: Game
  syncDesktopName: true

win:
  target: nsis
  executableName: emberhall
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  target: { target: dmg, arch: [arm64, x64] }
  category: public.app-category.games
