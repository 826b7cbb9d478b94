interface Window {
  /** The files that the system has asked the installed app to open. */
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}
