import type { ReactiveElement } from 'lit';

const HEADINGS = 'h1, h2';

/** An event's own path ends early when the focus moves within one shadow root. */
function pathOf(node: Node | null): Node[] {
  return node ? [node, ...pathOf(node instanceof ShadowRoot ? node.host : node.parentNode)] : [];
}

/** When an update takes away the control that has the focus, the nearest heading gets it. */
export function keepFocus(host: ReactiveElement): void {
  /** The element that last had the focus, and then all that were around it. */
  let path: Node[] = [];
  const remember = (event: Event) => (path = pathOf(event.composedPath()[0] as Node));

  host.addController({
    hostConnected: () => host.renderRoot.addEventListener('focusin', remember),
    hostUpdated() {
      if (!path[0] || path[0].isConnected) return;
      const remaining = path.filter(({ isConnected }) => isConnected) as ParentNode[];
      path = [];
      if (document.activeElement !== document.body) return;
      const heading = remaining
        .map((around) => around.querySelector<HTMLElement>(HEADINGS))
        .find(Boolean);
      if (!heading) return;
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    },
  });
}
