/** What the source uses of Vite's additions. */
interface ImportMeta {
  glob(pattern: string): Record<string, () => Promise<unknown>>;
}

interface Window {
  /** The files that the system has asked the installed app to open. */
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}
