// A button that opens the device's file picker.

import { createRef, type VNode } from 'preact';
import { Button } from './kit';

export function FileButton(props: { label: string; onChoose: (file: File) => void }): VNode {
  const picker = createRef<HTMLInputElement>();
  const takeChosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) props.onChoose(file);
    // So that choosing the same file again is a change too.
    currentTarget.value = '';
  };
  return (
    <>
      <Button label={props.label} onPress={() => picker.current?.click()} />
      <input hidden type="file" ref={picker} onChange={takeChosen} />
    </>
  );
}
