// The game's modals, which have an address, so that Back dismisses them too.
import { commonText } from "../text/common";
import { fragmentOf, useLayer } from "./layers";
import { Modal, type ModalProps } from "./Modal";

interface DialogProps extends ModalProps {
  /** What the address calls it, if not its title. Null for one that has a path of its own. */
  name?: string | null;
}

export function Dialog({ title, name = title, onClose, children }: DialogProps) {
  useLayer(name && fragmentOf(name), onClose);
  return (
    <Modal title={title} onClose={onClose}>
      {children}
    </Modal>
  );
}

interface ConfirmationProps {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ title, text, action, onConfirm, onClose }: ConfirmationProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {commonText.cancel}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
