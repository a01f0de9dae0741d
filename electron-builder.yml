appId: app.emberhall.desktop
artifactName: emberhall-${version}-${arch}.${ext}

# Every library is bundled into out/, so nothing else goes in.
files:
  - out/{main,preload,renderer,cli}/**
  - '!**/*.stamp'
  - '!**/node_modules'
extraResources: [LICENSE]
npmRebuild: false
electronLanguages: [en-US, en]
publish: null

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
  target: AppImage
  executableName: emberhall
  category: Game

win:
  target: nsis
  executableName: emberhall
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  target: dmg
  category: public.app-category.games
