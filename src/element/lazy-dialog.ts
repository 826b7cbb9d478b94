import type { ViewContext } from './game-view.js';

/** Loads a dialog's code when it is first wanted. If that fails, the player may try again. */
export async function openLazily<Module>(
  context: ViewContext,
  load: () => Promise<Module>,
  open: (module: Module) => unknown,
): Promise<void> {
  const { dialogs, text } = context;
  let module: Module | undefined;
  try {
    module = await dialogs.waitFor(load());
  } catch {
    const question = {
      title: text('name'),
      text: text('part-not-loaded'),
      action: text('tryAgain'),
    };
    if (await dialogs.confirm(question)) await openLazily(context, load, open);
  }
  if (module) await open(module);
}
