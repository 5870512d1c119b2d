// The form's images: chosen, pasted or dropped.
import { useEffect, useMemo, useState } from "preact/hooks";
import { hasAccount } from "./desk";
import { images } from "./draft";
import { IMAGE_LIMIT, IMAGE_TYPES, shrink } from "./pictures";
import { reportText } from "./text";

export function ImagePicker({ onBusy }: { onBusy: (isBusy: boolean) => void }) {
  const [problem, setProblem] = useState("");

  async function add(files: File[]): Promise<void> {
    setProblem("");
    if (!hasAccount.value) return setProblem(reportText.imagesNeedAccount);
    onBusy(true);
    for (const file of files) {
      const picture = await shrink(file);
      if (typeof picture === "string") setProblem(picture);
      else if (images.value.length >= IMAGE_LIMIT) setProblem(reportText.tooManyImages);
      else images.value = [...images.value, picture];
    }
    onBusy(false);
  }

  useEffect(() => {
    const take = (event: Event, transfer: DataTransfer | null) => {
      if (!transfer?.files.length) return;
      event.preventDefault();
      void add([...transfer.files]);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);

  return (
    <fieldset class="report-images">
      <legend>{reportText.images}</legend>
      {images.value.map((image, index) => (
        <Thumbnail key={index} image={image} number={index + 1} />
      ))}
      {hasAccount.value && images.value.length < IMAGE_LIMIT && (
        <label class="button">
          {reportText.addImage}
          <input
            class="visually-hidden"
            type="file"
            multiple
            accept={IMAGE_TYPES.join()}
            onChange={({ currentTarget: input }) => {
              void add([...(input.files ?? [])]);
              input.value = "";
            }}
          />
        </label>
      )}
      {hasAccount.value ? (
        <small>{reportText.imageRules}</small>
      ) : (
        <SignInNote text={reportText.imagesNeedAccount} />
      )}
      {problem && <p role="alert">{problem}</p>}
    </fieldset>
  );
}

export function SignInNote({ text }: { text: string }) {
  const here = encodeURIComponent(location.pathname + location.search);
  return (
    <div class="report-sign-in">
      <small>{text}</small>
      <a class="button" href={`/conta/entrar/?next=${here}`}>
        {reportText.signIn}
      </a>
    </div>
  );
}

function Thumbnail({ image, number }: { image: Blob; number: number }) {
  const address = useMemo(() => URL.createObjectURL(image), [image]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const remove = () => {
    images.value = images.value.filter((other) => other !== image);
  };
  return (
    <span class="report-thumbnail">
      <img src={address} alt={reportText.image(number)} />
      <button
        type="button"
        class="button"
        aria-label={reportText.removeImage(number)}
        onClick={remove}
      >
        ✕
      </button>
    </span>
  );
}
