// The list of keys and of a controller's buttons.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { useKeys } from "../parts/useKeys";
import { controlsText as text } from "../text/playback";

interface KeyHelpButtonProps {
  class: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

export function KeyHelpButton({ children, ...rest }: KeyHelpButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  useKeys({ "?": open });
  return (
    <>
      <button type="button" onClick={open} {...rest}>
        {children}
      </button>
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          <table class="key-help">
            <thead>
              <tr>
                <th scope="col">{text.action}</th>
                <th scope="col">{text.keyboard}</th>
                <th scope="col">{text.pad}</th>
              </tr>
            </thead>
            <tbody>
              {text.rows.map(([action, keys, buttons]) => (
                <tr key={action}>
                  <th scope="row">{action}</th>
                  <Keys names={keys} />
                  <Keys names={buttons} />
                </tr>
              ))}
            </tbody>
          </table>
          <p class="soft">{text.padAbout}</p>
        </Dialog>
      )}
    </>
  );
}

function Keys({ names }: { names: string }) {
  return (
    <td>
      {names.match(/\S+/g)?.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </td>
  );
}
