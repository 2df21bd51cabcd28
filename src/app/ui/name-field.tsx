// Where a player types the name that their links carry.

import type { VNode } from 'preact';
import { cleanName, NAME_LENGTH } from '../../core/replay/player-name';
import type { Profile } from '../profile/profile';
import { keepKey } from './page-parts';
import './styles/name-field.css';

/** `maxLength` would count an emoji twice. */
function shorten(field: HTMLInputElement): void {
  const letters = [...field.value];
  if (letters.length > NAME_LENGTH) field.value = letters.slice(0, NAME_LENGTH).join('');
}

export function NameField({ profile }: { profile: Profile }): VNode {
  function store(field: HTMLInputElement, isComposing: boolean): void {
    if (!isComposing) shorten(field);
    const name = cleanName(field.value) || undefined;
    profile.update((save) => ({ ...save, name }));
  }
  return (
    <label class="row name-field">
      <span>Your name</span>
      <input
        type="text"
        dir="auto"
        placeholder="Optional"
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        defaultValue={profile.save.name ?? ''}
        onInput={({ currentTarget, isComposing }) => store(currentTarget, isComposing)}
        // This also comes as the page is being taken down, when storing would draw it again.
        onChange={({ currentTarget }) => shorten(currentTarget)}
        onKeyDown={(event) => {
          // Up and down go on through the menu.
          if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') keepKey(event);
          if (event.key === 'Enter' && !event.isComposing) event.currentTarget.blur();
        }}
      />
    </label>
  );
}
