declare module 'electron-installer-debian' {
  export default function createDeb(options: object): Promise<{ packagePaths: [string] }>;
}
