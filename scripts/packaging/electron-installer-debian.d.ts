declare module 'electron-installer-debian' {
  type Step =
    'generateDefaults' | 'createStagingDir' | 'createContents' | 'createPackage' | 'movePackage';

  interface Installer extends Record<Step, () => Promise<void>> {
    readonly options: { packagePaths: [string] };
    readonly stagingDir: string;
    generateOptions(): void;
  }

  const debian: { Installer: new (options: object) => Installer };
  export default debian;
}
