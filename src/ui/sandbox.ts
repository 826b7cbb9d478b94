/** Whether a sandbox may block printing or downloads. A frame of another origin cannot know which. */
export function isSandboxed(): boolean {
  const frame = frameElement as HTMLIFrameElement | null;
  if (frame?.hasAttribute('sandbox'))
    return !['allow-modals', 'allow-downloads'].every((flag) => frame.sandbox.contains(flag));
  return origin === 'null' && location.protocol !== 'file:';
}
