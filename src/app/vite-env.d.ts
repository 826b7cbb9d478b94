/** What the app uses of Vite's additions. */
interface ImportMeta {
  readonly env: { readonly PROD: boolean };
  glob<Value>(pattern: string, options: { eager: true; import: string }): Record<string, Value>;
  glob<Value>(
    pattern: string | string[],
    options?: { import: string },
  ): Record<string, () => Promise<Value>>;
}

interface Window {
  /** The files that the system has asked the installed app to open. */
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}
