// The level editor. It and its styles are fetched when it is first opened.

import type { VNode } from 'preact';
import type { MenuActions, Screen } from '../session/display';
import { EditorScreen } from './screens/editor-screen';
import { LibraryScreen } from './screens/library-screen';
import '../ui/pages/pages.css';
import './editor.css';

export { LevelLibrary } from './level-library';

export function draw(screen: Screen, actions: MenuActions): VNode | null {
  if (screen.name !== 'editor') return null;
  const { library } = screen;
  const back = (): void => actions.closePage();
  return library.editor ? (
    <EditorScreen editor={library.editor} back={back} />
  ) : (
    <LibraryScreen library={library} back={back} />
  );
}
